// RUN: torch-opt --allow-unregistered-dialect %s | filecheck %s
// RUN: torch-opt --allow-unregistered-dialect --mlir-print-op-generic %s | torch-opt --allow-unregistered-dialect | filecheck %s
// RUN: torch-opt --allow-unregistered-dialect --mlir-print-debuginfo %s | torch-opt --allow-unregistered-dialect | filecheck %s

// CHECK-LABEL: @unregistered
// CHECK-NEXT: %0 = "other.make"() <{p = #other.mode<fast>}> {z = 1 : i8} : () -> !other.t<3>
// CHECK-NEXT: %1 = "stablehlo.abs"(%0) : (!other.t<3>) -> memref<4xf32>
// CHECK-NEXT: memref.dealloc{{.*}}%1{{.*}}memref<4xf32>
func.func @unregistered() {
  %a = "other.make"() <{p = #other.mode<fast>}> {z = 1 : i8} : () -> !other.t<3>
  %b = "stablehlo.abs"(%a) : (!other.t<3>) -> memref<4xf32>
  memref.dealloc %b : memref<4xf32>
  return
}

// CHECK-LABEL: @blocks
// CHECK-NEXT: "other.branch"()[^bb1] : () -> ()
// CHECK-NEXT: ^bb1(%0: i1):
func.func @blocks() {
  "other.branch"()[^next] : () -> ()
^next(%x: i1):
  return
}
