// RUN: torch-opt --convert-torch-to-linalg %s | filecheck %s
// RUN: torch-opt --convert-torch-to-linalg=allow-non-finites=true %s | filecheck %s

// CHECK-LABEL: @an_op_is_one_generic
// CHECK: %[[R:.*]] = linalg.generic
// CHECK: math.exp
// CHECK-NOT: linalg.generic
// CHECK: return %[[R]]
func.func @an_op_is_one_generic(%x: !torch.vtensor<[?,4],f32>) -> !torch.vtensor<[?,4],f32> {
  %0 = torch.aten.exp %x : !torch.vtensor<[?,4],f32> -> !torch.vtensor<[?,4],f32>
  return %0 : !torch.vtensor<[?,4],f32>
}

// CHECK-LABEL: @operands_are_promoted_in_the_body
// CHECK: %[[R:.*]] = linalg.generic
// CHECK: arith.sitofp
// CHECK: arith.mulf
// CHECK: return %[[R]]
func.func @operands_are_promoted_in_the_body(%x: !torch.vtensor<[?,4],f32>, %y: !torch.vtensor<[4],si64>) -> !torch.vtensor<[?,4],f32> {
  %0 = torch.aten.mul.Tensor %x, %y : !torch.vtensor<[?,4],f32>, !torch.vtensor<[4],si64> -> !torch.vtensor<[?,4],f32>
  return %0 : !torch.vtensor<[?,4],f32>
}

// CHECK-LABEL: @unsigned_integers_compare_unsigned
// CHECK: %[[R:.*]] = linalg.generic
// CHECK: arith.cmpi ult
// CHECK: return %[[R]]
func.func @unsigned_integers_compare_unsigned(%x: !torch.vtensor<[4],ui8>, %y: !torch.vtensor<[4],ui8>) -> !torch.vtensor<[4],i1> {
  %0 = torch.aten.lt.Tensor %x, %y : !torch.vtensor<[4],ui8>, !torch.vtensor<[4],ui8> -> !torch.vtensor<[4],i1>
  return %0 : !torch.vtensor<[4],i1>
}

// CHECK-LABEL: @halves_compute_in_single_precision
// CHECK: %[[R:.*]] = linalg.generic
// CHECK: arith.extf
// CHECK: math.exp
// CHECK: arith.truncf
// CHECK: return %[[R]]
func.func @halves_compute_in_single_precision(%x: !torch.vtensor<[4],f16>) -> !torch.vtensor<[4],f16> {
  %0 = torch.aten.sigmoid %x : !torch.vtensor<[4],f16> -> !torch.vtensor<[4],f16>
  return %0 : !torch.vtensor<[4],f16>
}

// CHECK-LABEL: @dynamic_sizes_are_checked_to_broadcast
// CHECK: cf.assert %{{.*}}, "aten.mul.Tensor:
// CHECK: %[[R:.*]] = linalg.generic
// CHECK: return %[[R]]
func.func @dynamic_sizes_are_checked_to_broadcast(%x: !torch.vtensor<[?],f32>, %y: !torch.vtensor<[?],f32>) -> !torch.vtensor<[?],f32> {
  %0 = torch.aten.mul.Tensor %x, %y : !torch.vtensor<[?],f32>, !torch.vtensor<[?],f32> -> !torch.vtensor<[?],f32>
  return %0 : !torch.vtensor<[?],f32>
}
