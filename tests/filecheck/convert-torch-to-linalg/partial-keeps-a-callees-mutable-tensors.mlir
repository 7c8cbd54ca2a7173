// RUN: torch-opt --convert-torch-to-linalg=partial=true --verify-each %s | filecheck %s

// CHECK: func.func @main(%arg0: tensor<3xf32>) -> tensor<3xf32>
// CHECK: call @same(%{{.*}}) : (!torch.tensor<[3],f32>) -> !torch.tensor<[3],f32>
// CHECK: func.func private @same(%arg0: !torch.tensor<[3],f32>) -> !torch.tensor<[3],f32>
!mutable = !torch.tensor<[3],f32>
func.func @main(%x: !torch.vtensor<[3],f32>) -> !torch.vtensor<[3],f32> {
  %copy = torch.copy.to_tensor %x : !mutable
  %both = torch.prim.TupleConstruct %copy, %copy : !mutable, !mutable -> !torch.tuple<!mutable, !mutable>
  %parts:2 = torch.prim.TupleUnpack %both : !torch.tuple<!mutable, !mutable> -> !mutable, !mutable
  %same = call @same(%parts#1) : (!mutable) -> !mutable
  %y = torch.copy.to_vtensor %same : !torch.vtensor<[3],f32>
  return %y : !torch.vtensor<[3],f32>
}
func.func private @same(%x: !mutable) -> !mutable {
  return %x : !mutable
}
