// RUN: torch-opt --torch-simplify-shapes %s | filecheck %s
// RUN: torch-opt --validate --warnings-as-errors --convert-torch-to-linalg %s -o %t
// RUN: torch-opt --validate --warnings-as-errors --torch-to-linalg-pipeline %s -o %t

// CHECK-LABEL: @scalars
// CHECK: %[[N:.*]] = torch.aten.size.int
// CHECK: %[[UP:.*]] = torch.aten.add.int %[[N]], %int7
// CHECK: %[[CEIL:.*]] = torch.aten.floordiv.int %[[UP]], %int8
// CHECK: %[[HALF:.*]] = torch.aten.floordiv.int %[[N]], %int2
// CHECK: return %[[CEIL]], %[[HALF]]
func.func @scalars(%x: !torch.vtensor<[?],f32>) -> (!torch.int, !torch.int) {
  %c0 = torch.constant.int 0
  %c8 = torch.constant.int 8
  %half = torch.constant.float 0.5
  %n = torch.aten.size.int %x, %c0 : !torch.vtensor<[?],f32>, !torch.int -> !torch.int
  %q = torch.aten.div.int %n, %c8 : !torch.int, !torch.int -> !torch.float
  %ceil = torch.aten.ceil.float %q : !torch.float -> !torch.int
  %p = torch.aten.mul.int_float %n, %half : !torch.int, !torch.float -> !torch.float
  %int = torch.aten.Int.float %p : !torch.float -> !torch.int
  return %ceil, %int : !torch.int, !torch.int
}

// 1 / 49 * 49 is below 1.
// CHECK-LABEL: @rounding_shows
// CHECK: %[[KEPT:.*]] = torch.aten.Int.float
// CHECK: return %[[KEPT]]
func.func @rounding_shows(%x: !torch.vtensor<[?],f32>) -> (!torch.int) {
  %c0 = torch.constant.int 0
  %c49 = torch.constant.int 49
  %n = torch.aten.size.int %x, %c0 : !torch.vtensor<[?],f32>, !torch.int -> !torch.int
  %q = torch.aten.div.int %n, %c49 : !torch.int, !torch.int -> !torch.float
  %p = torch.aten.mul.float_int %q, %c49 : !torch.float, !torch.int -> !torch.float
  %int = torch.aten.Int.float %p : !torch.float -> !torch.int
  return %int : !torch.int
}

// CHECK-LABEL: @windows
// CHECK: return %true
func.func @windows(%x: !torch.vtensor<[?,?,?],f32>) -> (!torch.bool, !torch.vtensor<[?,7,7],f32>) {
  %c-1 = torch.constant.int -1
  %c0 = torch.constant.int 0
  %c1 = torch.constant.int 1
  %c2 = torch.constant.int 2
  %c7 = torch.constant.int 7
  %b = torch.aten.size.int %x, %c0 : !torch.vtensor<[?,?,?],f32>, !torch.int -> !torch.int
  %h = torch.aten.size.int %x, %c1 : !torch.vtensor<[?,?,?],f32>, !torch.int -> !torch.int
  %w = torch.aten.size.int %x, %c2 : !torch.vtensor<[?,?,?],f32>, !torch.int -> !torch.int
  %rows = torch.aten.floordiv.int %h, %c7 : !torch.int, !torch.int -> !torch.int
  %columns = torch.aten.floordiv.int %w, %c7 : !torch.int, !torch.int -> !torch.int
  %split = torch.prim.ListConstruct %b, %rows, %c7, %columns, %c7 : (!torch.int, !torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %v = torch.aten.view %x, %split : !torch.vtensor<[?,?,?],f32>, !torch.list<int> -> !torch.vtensor<[?,?,7,?,7],f32>
  %last = torch.prim.ListConstruct %c-1 : (!torch.int) -> !torch.list<int>
  %t = torch.aten.flip %v, %last : !torch.vtensor<[?,?,7,?,7],f32>, !torch.list<int> -> !torch.vtensor<[?,?,7,?,7],f32>
  %flat = torch.prim.ListConstruct %c-1, %c7, %c7 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %windows = torch.aten.view %t, %flat : !torch.vtensor<[?,?,7,?,7],f32>, !torch.list<int> -> !torch.vtensor<[?,7,7],f32>
  %n = torch.aten.size.int %windows, %c0 : !torch.vtensor<[?,7,7],f32>, !torch.int -> !torch.int
  %area = torch.aten.mul.int %h, %w : !torch.int, !torch.int -> !torch.int
  %strips = torch.aten.div.int %area, %c7 : !torch.int, !torch.int -> !torch.float
  %count = torch.aten.div %strips, %c7 : !torch.float, !torch.int -> !torch.float
  %batch = torch.aten.div %n, %count : !torch.int, !torch.float -> !torch.float
  %int = torch.aten.Int.float %batch : !torch.float -> !torch.int
  %same = torch.aten.eq.int %int, %b : !torch.int, !torch.int -> !torch.bool
  return %same, %windows : !torch.bool, !torch.vtensor<[?,7,7],f32>
}

// The floats are data too, and stay for that.
// CHECK-LABEL: @a_shape_tensor_in_f32
// CHECK-DAG: %[[SCALED:.*]] = torch.aten.mul.Tensor
// CHECK-DAG: %[[HALF:.*]] = torch.aten.floordiv.int %{{.*}}, %int2
// CHECK: return %[[HALF]], %[[SCALED]]
func.func @a_shape_tensor_in_f32(%x: !torch.vtensor<[?,?],f32>) -> (!torch.int, !torch.vtensor<[2],f32>) {
  %h = torch.symbolic_int "h" {min_val = 0, max_val = 4096} : !torch.int
  %w = torch.symbolic_int "w" {min_val = 0, max_val = 4096} : !torch.int
  torch.bind_symbolic_shape %x, [%h, %w], affine_map<()[s0, s1] -> (s0, s1)> : !torch.vtensor<[?,?],f32>
  %c0 = torch.constant.int 0
  %c1 = torch.constant.int 1
  %c4 = torch.constant.int 4
  %c6 = torch.constant.int 6
  %none = torch.constant.none
  %false = torch.constant.bool false
  %scales = torch.vtensor.literal(dense<[1.0, 0.5]> : tensor<2xf32>) : !torch.vtensor<[2],f32>
  %shape = torch.aten._shape_as_tensor %x : !torch.vtensor<[?,?],f32> -> !torch.vtensor<[2],si64>
  %floats = torch.aten.to.dtype %shape, %c6, %false, %false, %none : !torch.vtensor<[2],si64>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[2],f32>
  %scaled = torch.aten.mul.Tensor %floats, %scales : !torch.vtensor<[2],f32>, !torch.vtensor<[2],f32> -> !torch.vtensor<[2],f32>
  %floor = torch.aten.floor %scaled : !torch.vtensor<[2],f32> -> !torch.vtensor<[2],f32>
  %one = torch.aten.select.int %floor, %c0, %c1 : !torch.vtensor<[2],f32>, !torch.int, !torch.int -> !torch.vtensor<[],f32>
  %size = torch.aten.to.dtype %one, %c4, %false, %false, %none : !torch.vtensor<[],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[],si64>
  %second = torch.aten.item %size : !torch.vtensor<[],si64> -> !torch.int
  return %second, %scaled : !torch.int, !torch.vtensor<[2],f32>
}

// CHECK-LABEL: @traced_in_f64
// CHECK-NOT: vtensor<[]
// CHECK: %[[CEIL:.*]] = torch.aten.floordiv.int %{{.*}}, %int8
// CHECK: return %[[CEIL]]
func.func @traced_in_f64(%x: !torch.vtensor<[?],f32>) -> (!torch.int) {
  %c0 = torch.constant.int 0
  %c8 = torch.constant.int 8
  %c7 = torch.constant.int 7
  %none = torch.constant.none
  %false = torch.constant.bool false
  %n = torch.aten.size.int %x, %c0 : !torch.vtensor<[?],f32>, !torch.int -> !torch.int
  %t = torch.prim.NumToTensor.Scalar %n : !torch.int -> !torch.vtensor<[],si64>
  %f = torch.aten.to.dtype %t, %c7, %false, %false, %none : !torch.vtensor<[],si64>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[],f64>
  %q = torch.aten.div.Scalar %f, %c8 : !torch.vtensor<[],f64>, !torch.int -> !torch.vtensor<[],f64>
  %ceil = torch.aten.ceil %q : !torch.vtensor<[],f64> -> !torch.vtensor<[],f64>
  %int = torch.aten.Int.Tensor %ceil : !torch.vtensor<[],f64> -> !torch.int
  return %int : !torch.int
}

// CHECK-LABEL: @f32_needs_a_bound
// CHECK: torch.aten.ceil
func.func @f32_needs_a_bound(%x: !torch.vtensor<[?],f32>) -> (!torch.int) {
  %c0 = torch.constant.int 0
  %c8 = torch.constant.int 8
  %c6 = torch.constant.int 6
  %none = torch.constant.none
  %false = torch.constant.bool false
  %n = torch.aten.size.int %x, %c0 : !torch.vtensor<[?],f32>, !torch.int -> !torch.int
  %t = torch.prim.NumToTensor.Scalar %n : !torch.int -> !torch.vtensor<[],si64>
  %f = torch.aten.to.dtype %t, %c6, %false, %false, %none : !torch.vtensor<[],si64>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[],f32>
  %q = torch.aten.div.Scalar %f, %c8 : !torch.vtensor<[],f32>, !torch.int -> !torch.vtensor<[],f32>
  %ceil = torch.aten.ceil %q : !torch.vtensor<[],f32> -> !torch.vtensor<[],f32>
  %int = torch.aten.Int.Tensor %ceil : !torch.vtensor<[],f32> -> !torch.int
  return %int : !torch.int
}

// CHECK-LABEL: @a_loop_changes_the_float
// CHECK: %[[LAST:.*]] = torch.prim.Loop
// CHECK: %[[KEPT:.*]] = torch.aten.Int.float %[[LAST]]
// CHECK: return %[[KEPT]]
func.func @a_loop_changes_the_float(%x: !torch.vtensor<[?],f32>) -> (!torch.int) {
  %c0 = torch.constant.int 0
  %c2 = torch.constant.int 2
  %true = torch.constant.bool true
  %n = torch.aten.size.int %x, %c0 : !torch.vtensor<[?],f32>, !torch.int -> !torch.int
  %half = torch.aten.div.int %n, %c2 : !torch.int, !torch.int -> !torch.float
  %last = torch.prim.Loop %n, %true, init(%half) {
  ^bb0(%i: !torch.int, %f: !torch.float):
    %twice = torch.aten.add.float %f, %f : !torch.float, !torch.float -> !torch.float
    torch.prim.Loop.condition %true, iter(%twice : !torch.float)
  } : (!torch.int, !torch.bool, !torch.float) -> !torch.float
  %int = torch.aten.Int.float %last : !torch.float -> !torch.int
  return %int : !torch.int
}

// CHECK-LABEL: @a_range_in_halves
// CHECK: %[[TWICE:.*]] = torch.aten.mul.int %{{.*}}, %int2
// CHECK: return %[[TWICE]]
func.func @a_range_in_halves(%x: !torch.vtensor<[?],f32>) -> !torch.int {
  %c0 = torch.constant.int 0
  %half = torch.constant.float 0.5
  %none = torch.constant.none
  %n = torch.aten.size.int %x, %c0 : !torch.vtensor<[?],f32>, !torch.int -> !torch.int
  %range = torch.aten.arange.start_step %c0, %n, %half, %none, %none, %none, %none : !torch.int, !torch.int, !torch.float, !torch.none, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[?],f32>
  %length = torch.aten.size.int %range, %c0 : !torch.vtensor<[?],f32>, !torch.int -> !torch.int
  return %length : !torch.int
}
