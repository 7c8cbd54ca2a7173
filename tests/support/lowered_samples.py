"""Lowered ops in every form that we print."""

from torchdialect.targets.structured import LAYOUTS

EVERY_FORM = """\
#map = affine_map<(d0, d1) -> (d0, d1)>
module {
  func.func @f(%arg0: tensor<?x4xf32>, %arg1: index, %arg2: i1, %arg3: tensor<f32>) -> index {
    %c0 = arith.constant 0 : index
    %c-1_i64 = arith.constant -1 : i64
    %cst = arith.constant 0xFF800000 : f32
    %dim = tensor.dim %arg0, %c0 : tensor<?x4xf32>
    %0 = tensor.empty(%dim) : tensor<?x4xf32>
    %1 = linalg.fill ins(%cst : f32) outs(%0 : tensor<?x4xf32>) -> tensor<?x4xf32>
    %2:2 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", \
"parallel"]} ins(%1 : tensor<?x4xf32>) outs(%0, %0 : tensor<?x4xf32>, tensor<?x4xf32>) {
    ^bb0(%in: f32, %out: f32, %out_0: f32):
      %6 = linalg.index 0 : index
      %extracted = tensor.extract %arg0[%6, %c0] : tensor<?x4xf32>
      %7 = arith.cmpf ogt, %extracted, %in : f32
      %8 = arith.select %7, %extracted, %in : f32
      %9 = math.fpowi %8, %c-1_i64 : f32, i64
      %10 = arith.remf %9, %in fastmath<nnan> {my.note} : f32
      %11 = arith.index_cast %6 : index to i64
      linalg.yield %8, %10 : f32, f32
    } -> (tensor<?x4xf32>, tensor<?x4xf32>)
    %collapsed = tensor.collapse_shape %2#0 [[0, 1]] : tensor<?x4xf32> into tensor<?xf32>
    %expanded = tensor.expand_shape %arg3 [] output_shape [1, 1] : tensor<f32> into tensor<1x1xf32>
    %extracted_slice = tensor.extract_slice %collapsed[%arg1] [2] [1] : tensor<?xf32> to \
tensor<2xf32>
    %inserted_slice = tensor.insert_slice %extracted_slice into %collapsed[0] [2] [%arg1] : \
tensor<2xf32> into tensor<?xf32>
    %concat = tensor.concat dim(0) %collapsed, %collapsed : (tensor<?xf32>, tensor<?xf32>) -> \
tensor<?xf32>
    %padded = tensor.pad %concat low[1] high[%arg1] {
    ^bb0(%arg4: index):
      tensor.yield %cst : f32
    } : tensor<?xf32> to tensor<?xf32>
    %from_elements = tensor.from_elements %cst, %cst : tensor<2xf32>
    %inserted = tensor.insert %cst into %from_elements[%arg1] : tensor<2xf32>
    %cast = tensor.cast %inserted : tensor<2xf32> to tensor<?xf32>
    cf.assert %arg2, "a \\22quoted\\22 word"
    %3 = scf.if %arg2 -> (index) {
      scf.yield %arg1 : index
    } else {
      scf.yield %dim : index
    }
    scf.if %arg2 {
      cf.assert %arg2, "inside"
    }
    %4 = scf.for %arg4 = %c0 to %arg1 step %arg1 iter_args(%arg5 = %3) -> (index) {
      scf.yield %arg4 : index
    }
    %5 = scf.while (%arg4 = %4) : (index) -> index {
      scf.condition(%arg2) %arg4 : index
    } do {
    ^bb0(%arg4: index):
      scf.yield %arg4 : index
    }
    return %5 : index
  }
}

"""


def named_op(name, layout):
    """A function of one such op, whose windows have stride 2 and dilation 3."""
    types = [f"tensor<{'?x' * len(part)}f32>" for part in layout.replace("->", ",").split(",")]
    windows = sum(map(str.isupper, layout)) // 2
    steps = f"{{dilations = dense<3> : vector<{windows}xi64>, strides = dense<2> : "
    attributes = f"{steps}vector<{windows}xi64>}}" if windows else ""
    return f"""
        func.func @{name}(%a: {types[0]}, %b: {types[1]}, %c: {types[2]}) -> {types[2]} {{
          %0 = {name} {attributes} ins(%a, %b : {types[0]}, {types[1]})
              outs(%c : {types[2]}) -> {types[2]}
          return %0 : {types[2]}
        }}"""


NAMED_OPS = "".join(named_op(*each) for each in LAYOUTS.items())
