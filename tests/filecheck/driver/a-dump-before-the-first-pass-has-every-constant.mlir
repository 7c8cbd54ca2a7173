// RUN: torch-opt --canonicalize --mlir-print-ir-before-all %s 2>&1 | filecheck %s

// CHECK: IR Dump Before
// CHECK-COUNT-4: torch.constant.int 1
// CHECK: return
func.func @main() -> (!torch.int, !torch.int, !torch.int, !torch.int) {
  %a = torch.constant.int 1
  %b = torch.constant.int 1
  %c = torch.constant.int 1
  %d = torch.constant.int 1
  return %a, %b, %c, %d : !torch.int, !torch.int, !torch.int, !torch.int
}
