// RUN: torch-opt --allow-unregistered-dialect %s | filecheck %s
// RUN: torch-opt --allow-unregistered-dialect --mlir-print-op-generic %s | torch-opt --allow-unregistered-dialect | filecheck %s
// RUN: torch-opt --allow-unregistered-dialect --mlir-print-debuginfo %s | torch-opt --allow-unregistered-dialect | filecheck %s

// Each attribute is printed in the one spelling that MLIR gives it.

// CHECK: {a = dense<0xFF800000> : tensor<f32>}
"test.op"() {a = dense<0xFF800000> : tensor<f32>} : () -> ()
// CHECK: {a = dense<[0.000000e+00, -0.000000e+00]> : tensor<2xf32>}
"test.op"() {a = dense<[0.000000e+00, -0.000000e+00]> : tensor<2xf32>} : () -> ()
// CHECK: {a = dense<1.000000e+00> : tensor<1000000x1000000x1000000xf32>}
"test.op"() {a = dense<1.000000e+00> : tensor<1000000x1000000x1000000xf32>} : () -> ()
// CHECK: {a = dense<{{\[\[}}-128], [127]]> : tensor<2x1xsi8>}
"test.op"() {a = dense<[[-128], [127]]> : tensor<2x1xsi8>} : () -> ()
// CHECK: {a = dense<[255, 0]> : tensor<2xui8>}
"test.op"() {a = dense<[255, 0]> : tensor<2xui8>} : () -> ()
// CHECK: {a = dense<[-1, 0]> : tensor<2xi8>}
"test.op"() {a = dense<[255, 0]> : tensor<2xi8>} : () -> ()
// CHECK: {a = dense<7> : tensor<2xi64>}
"test.op"() {a = dense<[7, 7]> : tensor<2xi64>} : () -> ()
// CHECK: {a = dense<[true, false, true]> : tensor<3xi1>}
"test.op"() {a = dense<"0x0100FF"> : tensor<3xi1>} : () -> ()
// CHECK: {a = dense<[true, false, true]> : tensor<3xi1>}
"test.op"() {a = dense<"0x05"> : tensor<3xi1>} : () -> ()
// CHECK: {a = dense<0x7F800000> : tensor<f32>}
"test.op"() {a = dense<1.0e39> : tensor<f32>} : () -> ()
// CHECK: {a = 9.9999999999999998E-13 : f64}
"test.op"() {a = 1.0e-12} : () -> ()
// CHECK: {a = 0.123456702 : f32}
"test.op"() {a = 0.1234567 : f32} : () -> ()
// CHECK: {a = 0x4B800000 : f32}
"test.op"() {a = 16777216.0 : f32} : () -> ()
// CHECK: {a = 0x7FB96DF1 : f32}
"test.op"() {a = 0x7FB96DF1 : f32} : () -> ()
// CHECK: {a = [1, 1 : si64, 1.000000e+00, true]}
"test.op"() {a = [1 : i64, 1 : si64, 1.0, true]} : () -> ()
// CHECK: {a = {a, b = "\C3\A9\0A"}}
"test.op"() {a = {b = "é\n", a}} : () -> ()
// CHECK: {a = array<i64: 1, 2>}
"test.op"() {a = array<i64: 1, 2>} : () -> ()
// CHECK: {a = @outer::@inner}
"test.op"() {a = @outer::@inner} : () -> ()
// CHECK: {a = #other.thing<1, "a>b", [x -> y]>}
"test.op"() {a = #other.thing<1, "a>b", [x -> y]>} : () -> ()
// CHECK: {a = !other.type<4xf32>}
"test.op"() {a = !other.type<4xf32>} : () -> ()
