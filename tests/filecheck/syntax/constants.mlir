// RUN: torch-opt %s | filecheck %s
// RUN: torch-opt --mlir-print-op-generic %s | torch-opt | filecheck %s
// RUN: torch-opt --mlir-print-debuginfo %s | torch-opt | filecheck %s

// CHECK: func.func @numbers() {
func.func @numbers() {
  // CHECK: %0 = "torch.constant.number"() <{value = 1 : i64}> : () -> !torch.number
  %0 = "torch.constant.number"() <{value = 1 : i64}> : () -> !torch.number
  // CHECK: %1 = "torch.constant.number"() <{value = 1.500000e+00 : f64}> : () -> !torch.number
  %1 = "torch.constant.number"() <{value = 1.500000e+00 : f64}> : () -> !torch.number
  // CHECK: %int-3 = torch.constant.int -3 {x = 1 : i64}
  %int-3 = torch.constant.int -3 {x = 1 : i64}
  // CHECK: %float1.000000e-05 = torch.constant.float 1.000000e-05 {x = 1 : i64}
  %float1.000000e-05 = torch.constant.float 1.000000e-05 {x = 1 : i64}
  // CHECK: %floatNaN = torch.constant.float 0x7FF8000000000000
  %floatNaN = torch.constant.float 0x7FF8000000000000
  // CHECK: %float-Inf = torch.constant.float 0xFFF0000000000000
  %float-Inf = torch.constant.float 0xFFF0000000000000
  // CHECK: %float-0.000000e00 = torch.constant.float -0.000000e+00
  %float-0.000000e00 = torch.constant.float -0.000000e+00
  // CHECK: %float1.234570e08 = torch.constant.float 0x419D6F3454000000
  %float1.234570e08 = torch.constant.float 0x419D6F3454000000
  return
}

// CHECK: func.func @others() {
func.func @others() {
  // CHECK: %true = torch.constant.bool true
  %true = torch.constant.bool true
  // CHECK: %cuda3A0 = torch.constant.device "cuda:0"
  %cuda3A0 = torch.constant.device "cuda:0"
  // CHECK: %_0 = torch.constant.device "0"
  %_0 = torch.constant.device "0"
  // CHECK: %0 = torch.constant.device ""
  %0 = torch.constant.device ""
  // CHECK: %none = torch.constant.none
  %none = torch.constant.none
  // CHECK: %str = torch.constant.str "50% loc(#no)"
  %str = torch.constant.str "50% loc(#no)"
  return
}
