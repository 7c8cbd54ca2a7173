"""What torchvision's ops compute, with a Python loop for everything."""

from itertools import product
from math import ceil, copysign, floor


def _overlap(a, b):
    width, height = (max(min(a[i + 2], b[i + 2]) - max(a[i], b[i]), 0) for i in (0, 1))
    areas = sum((box[2] - box[0]) * (box[3] - box[1]) for box in (a, b))
    return width * height / (areas - width * height)


def nms(boxes, scores, threshold):
    kept = []
    for index in sorted(range(len(scores)), key=lambda index: -scores[index]):
        if not any(_overlap(boxes[index], boxes[other]) > threshold for other in kept):
            kept.append(index)
    return scores.long().new_tensor(kept)


def _taps(at, size):
    if at < -1 or at > size:
        return []
    at = min(max(at, 0), size - 1)
    return [(floor(at), 1 - at % 1), (min(floor(at) + 1, size - 1), at % 1)]


def roi_align(x, rois, scale, height, width, ratio, aligned):
    result = x.new_zeros(len(rois), x.shape[1], height, width)
    for (k, (image, *box)), i, j in product(enumerate(rois.tolist()), range(height), range(width)):
        left, top, right, bottom = (edge * scale - 0.5 * aligned for edge in box)
        sides = []
        for start, end, bins, own, size in zip(
            (top, left), (bottom, right), (height, width), (i, j), x.shape[2:], strict=True
        ):
            step = (end - start if aligned else max(end - start, 1)) / bins
            count = ratio if ratio > 0 else ceil(step)
            points = [start + (own + (n + 0.5) / count) * step for n in range(count)]
            sides.append([(at, w / count) for point in points for at, w in _taps(point, size)])
        for (row, a), (column, b) in product(*sides):
            result[k, :, i, j] += a * b * x[int(image), :, row, column]
    return result


def _bin(start, end, bins, own, size):
    step = max(end - start + 1, 1) / bins
    return range(max(floor(own * step) + start, 0), min(ceil((own + 1) * step) + start, size))


def roi_pool(x, rois, scale, height, width):
    result = x.new_zeros(len(rois), x.shape[1], height, width)
    places = result.int() - 1
    for k, c, i, j in product(*map(range, result.shape)):
        image, *box = rois[k].tolist()
        left, top, right, bottom = (int(edge * scale + copysign(0.5, edge)) for edge in box)
        rows, columns = (
            _bin(top, bottom, height, i, x.shape[2]),
            _bin(left, right, width, j, x.shape[3]),
        )
        if flat := [row * x.shape[3] + column for row in rows for column in columns]:
            plane = x[int(image), c].flatten()
            places[k, c, i, j] = best = max(flat, key=plane.__getitem__)
            result[k, c, i, j] = plane[best]
    return result, places
