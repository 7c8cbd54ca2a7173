// RUN: torch-opt --convert-torch-to-linalg %s | filecheck %s

// CHECK-LABEL: @integers_are_i64
// CHECK: %[[R:.*]] = arith.addi %arg0, %arg1 : i64
// CHECK: return %[[R]]
func.func @integers_are_i64(%a: !torch.int, %b: !torch.int) -> !torch.int {
  %0 = torch.aten.add.int %a, %b : !torch.int, !torch.int -> !torch.int
  return %0 : !torch.int
}

// CHECK-LABEL: @a_divisor_is_checked
// CHECK: cf.assert %{{.*}}, "aten.floordiv.int:
// CHECK: return
func.func @a_divisor_is_checked(%a: !torch.int, %b: !torch.int) -> !torch.int {
  %0 = torch.aten.floordiv.int %a, %b : !torch.int, !torch.int -> !torch.int
  return %0 : !torch.int
}

// CHECK-LABEL: @a_constant_divisor_is_not
// CHECK-NOT: cf.assert
// CHECK: return
func.func @a_constant_divisor_is_not(%a: !torch.int) -> !torch.int {
  %int3 = torch.constant.int 3
  %0 = torch.aten.floordiv.int %a, %int3 : !torch.int, !torch.int -> !torch.int
  return %0 : !torch.int
}

// CHECK-LABEL: @a_dynamic_size_is_read
// CHECK: %[[N:.*]] = tensor.dim %arg0
// CHECK: %[[R:.*]] = arith.index_cast %[[N]]
// CHECK: return %[[R]]
func.func @a_dynamic_size_is_read(%x: !torch.vtensor<[?,4],f32>) -> !torch.int {
  %int0 = torch.constant.int 0
  %0 = torch.aten.size.int %x, %int0 : !torch.vtensor<[?,4],f32>, !torch.int -> !torch.int
  return %0 : !torch.int
}

// CHECK-LABEL: @a_static_size_is_a_constant
// CHECK: %[[R:.*]] = arith.constant 4 : i64
// CHECK: return %[[R]]
func.func @a_static_size_is_a_constant(%x: !torch.vtensor<[?,4],f32>) -> !torch.int {
  %int1 = torch.constant.int 1
  %0 = torch.aten.size.int %x, %int1 : !torch.vtensor<[?,4],f32>, !torch.int -> !torch.int
  return %0 : !torch.int
}
