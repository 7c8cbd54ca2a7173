// RUN: torch-opt --convert-torch-to-linalg=partial=true %s | filecheck %s
// A second run, as a driver makes after its own lowerings, looks through the casts.
// RUN: torch-opt --convert-torch-to-linalg=partial=true --convert-torch-to-linalg=partial=true %s | filecheck %s

// CHECK-LABEL: @main(%arg0: tensor<?xi64>, %arg1: f64) -> tensor<?xf32>
// CHECK: %[[NEGATED:.*]] = linalg.generic
// CHECK: %[[SIZE:.*]] = torch_c.from_i64
// CHECK: %[[SIZES:.*]] = torch.prim.ListConstruct %[[SIZE]], %int0
// CHECK: %[[X:.*]] = torch_c.from_builtin_tensor %[[NEGATED]] : tensor<?xi64> -> !torch.vtensor<[?],si64>
// CHECK: %[[SCALE:.*]] = torch_c.from_f64 %arg1
// CHECK: %[[Y:.*]] = torch.operator "mylib.mix"(%[[X]], %[[SIZES]], %[[SCALE]])
// CHECK: %[[BUILTIN:.*]] = torch_c.to_builtin_tensor %[[Y]]
// CHECK: tensor.dim %[[BUILTIN]]
// CHECK: %[[Z:.*]] = linalg.generic {{.*}} ins(%[[BUILTIN]] :
// CHECK: return %[[Z]]
func.func @main(%x: !torch.vtensor<[?],si64>, %scale: !torch.float) -> !torch.vtensor<[?],f32> {
  %int0 = torch.constant.int 0
  %0 = torch.aten.neg %x : !torch.vtensor<[?],si64> -> !torch.vtensor<[?],si64>
  %size = torch.aten.size.int %x, %int0 : !torch.vtensor<[?],si64>, !torch.int -> !torch.int
  %sizes = torch.prim.ListConstruct %size, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.operator "mylib.mix"(%0, %sizes, %scale) : (!torch.vtensor<[?],si64>, !torch.list<int>, !torch.float) -> !torch.vtensor<[?],f32>
  %2 = torch.aten.tanh %1 : !torch.vtensor<[?],f32> -> !torch.vtensor<[?],f32>
  return %2 : !torch.vtensor<[?],f32>
}

// An op that stays may write to a mutable tensor, so the ops that read it stay too.
// CHECK-LABEL: @mutated
// CHECK: %[[COPY:.*]] = torch.copy.to_tensor
// CHECK-NEXT: torch.operator "mylib.scale_"(%[[COPY]])
// CHECK-NEXT: %[[VALUE:.*]] = torch.copy.to_vtensor %[[COPY]]
// CHECK-NEXT: %[[BUILTIN:.*]] = torch_c.to_builtin_tensor %[[VALUE]]
// CHECK-NEXT: return %[[BUILTIN]]
func.func @mutated(%x: !torch.vtensor<[4],f32>) -> !torch.vtensor<[4],f32> {
  %copy = torch.copy.to_tensor %x : !torch.tensor<[4],f32>
  torch.operator "mylib.scale_"(%copy) : (!torch.tensor<[4],f32>) -> ()
  %1 = torch.copy.to_vtensor %copy : !torch.vtensor<[4],f32>
  return %1 : !torch.vtensor<[4],f32>
}

// So does a list that something appends to.
// CHECK-LABEL: @appended
// CHECK: %[[LIST:.*]] = torch.prim.ListConstruct
// CHECK: torch.aten.append.t %[[LIST]]
// CHECK: torch.aten.len.t %[[LIST]]
func.func @appended(%n: !torch.int) -> !torch.int {
  %list = torch.prim.ListConstruct %n : (!torch.int) -> !torch.list<int>
  %0 = torch.aten.append.t %list, %n : !torch.list<int>, !torch.int -> !torch.list<int>
  %1 = torch.aten.len.t %list : !torch.list<int> -> !torch.int
  return %1 : !torch.int
}

// The call gives a size that its type does not say.
// CHECK-LABEL: @known_beyond_its_type
// CHECK: torch_c.from_builtin_tensor %{{.*}} : tensor<2xf32> -> !torch.vtensor<[2],f32>
func.func @known_beyond_its_type(%x: !torch.vtensor<[2],f32>) {
  %y = call @loosened(%x) : (!torch.vtensor<[2],f32>) -> !torch.vtensor<[?],f32>
  torch.operator "mylib.log"(%y) : (!torch.vtensor<[?],f32>) -> ()
  return
}
func.func private @loosened(%x: !torch.vtensor<[2],f32>) -> !torch.vtensor<[?],f32> {
  %y = torch.tensor_static_info_cast %x : !torch.vtensor<[2],f32> to !torch.vtensor<[?],f32>
  return %y : !torch.vtensor<[?],f32>
}

// CHECK-LABEL: @a_size_is_cast_once
// CHECK: arith.index_cast
// CHECK-NOT: arith.index_cast
// CHECK: cf.assert
func.func @a_size_is_cast_once(%x: !torch.vtensor) {
  %int0 = torch.constant.int 0
  %size = torch.aten.size.int %x, %int0 : !torch.vtensor, !torch.int -> !torch.int
  %ok = torch.aten.gt.int %size, %int0 : !torch.int, !torch.int -> !torch.bool
  torch.runtime.assert %ok, "not empty"
  return
}
