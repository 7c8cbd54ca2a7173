// RUN: torch-opt --convert-torch-to-linalg %s | filecheck %s
// RUN: torch-opt --convert-torch-to-linalg %s | filecheck %s --check-prefix=UNROLLED

// One kernel for the roots of unity, and one for each of 4, 4, 5 and 5. None has a loop inside.
// CHECK-LABEL: @four_hundred_points
// CHECK-COUNT-4: linalg.generic
// CHECK: %[[LAST:.*]] = linalg.generic
// CHECK: return %[[LAST]]
// UNROLLED-NOT: scf.for
// UNROLLED: return
!rows = !torch.vtensor<[?,400],complex<f32>>
func.func @four_hundred_points(%x: !rows) -> !rows {
  %none = torch.constant.none
  %last = torch.constant.int 1
  %y = torch.aten.fft_fft %x, %none, %last, %none : !rows, !torch.none, !torch.int, !torch.none -> !rows
  return %y : !rows
}
