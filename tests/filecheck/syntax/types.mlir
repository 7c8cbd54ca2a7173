// RUN: torch-opt %s | filecheck %s
// RUN: torch-opt --mlir-print-op-generic %s | torch-opt | filecheck %s
// RUN: torch-opt --mlir-print-debuginfo %s | torch-opt | filecheck %s

// CHECK: func.func private @tensors(!torch.vtensor, !torch.vtensor<*,f32>, !torch.vtensor<[],unk>, !torch.vtensor<[?,0,3],si64>, !torch.tensor, !torch.tensor<[2],bf16>)
func.func private @tensors(!torch.vtensor, !torch.vtensor<*,f32>, !torch.vtensor<[],unk>, !torch.vtensor<[?,0,3],si64>, !torch.tensor, !torch.tensor<[2],bf16>)

// CHECK: func.func private @dtypes(!torch.vtensor<[1],i1>, !torch.vtensor<[1],ui8>, !torch.vtensor<[1],si4>, !torch.vtensor<[1],f16>, !torch.vtensor<[1],f64>, !torch.vtensor<[1],f8E4M3FN>, !torch.vtensor<[1],complex<f32>>, !torch.vtensor<[1],!torch.qint8>)
func.func private @dtypes(!torch.vtensor<[1],i1>, !torch.vtensor<[1],ui8>, !torch.vtensor<[1],si4>, !torch.vtensor<[1],f16>, !torch.vtensor<[1],f64>, !torch.vtensor<[1],f8E4M3FN>, !torch.vtensor<[1],complex<f32>>, !torch.vtensor<[1],!torch.qint8>)

// CHECK: func.func private @scalars(!torch.int, !torch.float, !torch.bool, !torch.number, !torch.str, !torch.none, !torch.Device, !torch.Generator, !torch.any)
func.func private @scalars(!torch.int, !torch.float, !torch.bool, !torch.number, !torch.str, !torch.none, !torch.Device, !torch.Generator, !torch.any)

// CHECK: func.func private @containers(!torch.list<optional<vtensor>>, !torch.tuple<>, !torch.tuple<int, list<float>>, !torch.dict<str, tensor>, !torch.union<int, str>)
func.func private @containers(!torch.list<optional<vtensor>>, !torch.tuple<>, !torch.tuple<int, list<float>>, !torch.dict<str, tensor>, !torch.union<int, str>)

// CHECK: func.func private @objects(!torch.nn.Module<"Net">, !torch.LinearParams)
func.func private @objects(!torch.nn.Module<"Net">, !torch.LinearParams)

// CHECK: func.func private @builtin(i1, si8, index, f32, complex<f64>, tensor<?x4xf32>, tensor<*xi8>, (i1) -> f32)
func.func private @builtin(i1, si8, index, f32, complex<f64>, tensor<?x4xf32>, tensor<*xi8>, (i1) -> f32)
