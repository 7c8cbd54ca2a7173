// RUN: torch-opt --convert-torch-to-linalg --split-input-file --verify-diagnostics %s | filecheck %s

// CHECK-LABEL: @a_side_result
// CHECK-NOT: cf.assert
// CHECK: return %{{.*}} : tensor<?xf32>
func.func @a_side_result(%x: !torch.vtensor<[?,4],f32>) -> !torch.vtensor<[?],f32> {
  %one = torch.constant.int 1
  %false = torch.constant.bool false
  %y, %at = torch.aten.max.dim %x, %one, %false : !torch.vtensor<[?,4],f32>, !torch.int, !torch.bool -> !torch.vtensor<[?],f32>, !torch.vtensor<[0],si32>
  %dead = torch.aten.neg %y : !torch.vtensor<[?],f32> -> !torch.vtensor<[2,3],f32>
  return %y : !torch.vtensor<[?],f32>
}

// -----

func.func @the_same_op_with_a_user(%x: !torch.vtensor<[2,4],f32>) -> !torch.vtensor<[0],si64> {
  %one = torch.constant.int 1
  %false = torch.constant.bool false
  %y, %unused = torch.aten.max.dim %x, %one, %false : !torch.vtensor<[2,4],f32>, !torch.int, !torch.bool -> !torch.vtensor<[2],f32>, !torch.vtensor<[0],si64>
  // expected-error @+1 {{the result is s64[2], but its type says s64[0]}}
  %z, %at = torch.aten.max.dim %x, %one, %false : !torch.vtensor<[2,4],f32>, !torch.int, !torch.bool -> !torch.vtensor<[2],f32>, !torch.vtensor<[0],si64>
  return %at : !torch.vtensor<[0],si64>
}
