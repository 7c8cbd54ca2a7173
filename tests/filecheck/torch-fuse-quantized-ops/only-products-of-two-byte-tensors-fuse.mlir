// RUN: torch-opt --torch-fuse-quantized-ops --validate %s | filecheck %s

// CHECK-LABEL: @layer
// CHECK-DAG: %[[SUMS:.*]] = torch.aten.matmul %arg0, %arg1 : {{.*}} -> !torch.vtensor<[2,4],si32>
// CHECK-DAG: %[[FLOATS:.*]] = torch.aten.to.dtype %[[SUMS]]
// CHECK-DAG: %[[FUSED:.*]] = torch.aten.mul.Tensor %[[FLOATS]]
// CHECK-DAG: %[[WEIGHT:.*]] = torch.quantized_decomposed.dequantize_per_tensor %arg1
// CHECK-DAG: %[[KEPT:.*]] = torch.aten.mm %arg2, %[[WEIGHT]]
// CHECK: return %[[FUSED]], %[[KEPT]]
func.func @layer(%x: !torch.vtensor<[2,3],si8>, %w: !torch.vtensor<[3,4],si8>, %f: !torch.vtensor<[2,3],f32>) -> (!torch.vtensor<[2,4],f32>, !torch.vtensor<[2,4],f32>) {
  %scale = torch.constant.float 0.25
  %zero = torch.constant.int 0
  %least = torch.constant.int -128
  %most = torch.constant.int 127
  %s8 = torch.constant.int 1
  %none = torch.constant.none
  %a = torch.quantized_decomposed.dequantize_per_tensor %x, %scale, %zero, %least, %most, %s8, %none : !torch.vtensor<[2,3],si8>, !torch.float, !torch.int, !torch.int, !torch.int, !torch.int, !torch.none -> !torch.vtensor<[2,3],f32>
  %b = torch.quantized_decomposed.dequantize_per_tensor %w, %scale, %zero, %least, %most, %s8, %none : !torch.vtensor<[3,4],si8>, !torch.float, !torch.int, !torch.int, !torch.int, !torch.int, !torch.none -> !torch.vtensor<[3,4],f32>
  %fused = torch.aten.mm %a, %b : !torch.vtensor<[2,3],f32>, !torch.vtensor<[3,4],f32> -> !torch.vtensor<[2,4],f32>
  %kept = torch.aten.mm %f, %b : !torch.vtensor<[2,3],f32>, !torch.vtensor<[3,4],f32> -> !torch.vtensor<[2,4],f32>
  return %fused, %kept : !torch.vtensor<[2,4],f32>, !torch.vtensor<[2,4],f32>
}
