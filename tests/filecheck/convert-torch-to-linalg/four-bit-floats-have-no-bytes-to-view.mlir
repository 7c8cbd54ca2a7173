// RUN: torch-opt --convert-torch-to-linalg --verify-diagnostics %s

func.func @main(%x: !torch.vtensor<[4],si8>) -> !torch.vtensor<[4],f4E2M1FN> {
  %dtype = torch.constant.int 45
  // expected-error @+1 {{the bytes of 4-bit floats cannot be viewed}}
  %y = torch.aten.view.dtype %x, %dtype : !torch.vtensor<[4],si8>, !torch.int -> !torch.vtensor<[4],f4E2M1FN>
  return %y : !torch.vtensor<[4],f4E2M1FN>
}
