// RUN: torch-opt --convert-torch-to-linalg %s | filecheck %s

// CHECK-LABEL: func.func @scalars(%arg0: i64, %arg1: f64 {my.note}, %arg2: i1, %arg3: tensor<2xi8>) -> (i64, f64, i1, tensor<2xi8>) attributes {my.flag} {
// CHECK-NEXT: return %arg0, %arg1, %arg2, %arg3
func.func @scalars(%none: !torch.none, %n: !torch.int, %f: !torch.float {my.note}, %b: !torch.bool, %x: !torch.vtensor<[2],ui8>) -> (!torch.int, !torch.tuple<float, bool>, !torch.none, !torch.vtensor<[2],ui8>) attributes {my.flag, torch.assume_strict_symbolic_shapes} {
  %pair = torch.prim.TupleConstruct %f, %b : !torch.float, !torch.bool -> !torch.tuple<float, bool>
  return %n, %pair, %none, %x : !torch.int, !torch.tuple<float, bool>, !torch.none, !torch.vtensor<[2],ui8>
}

// CHECK: func.func private @external(tensor<?xf32>) -> i64
func.func private @external(!torch.vtensor<[?],f32>) -> !torch.int

// CHECK-LABEL: @weights
// CHECK-NEXT: %[[A:.*]] = arith.constant dense_resource<table> : tensor<2xi32>
// CHECK-NEXT: %[[B:.*]] = arith.constant dense_resource<__elided__> : tensor<1000x1000xf32>
// CHECK-NEXT: %[[C:.*]] = arith.constant dense<[1, -1]> : tensor<2xi8>
// CHECK-NEXT: return %[[A]], %[[B]], %[[C]]
// CHECK: table: "0x0400000001000000FFFFFFFF"
func.func @weights() -> (!torch.vtensor<[2],si32>, !torch.vtensor<[1000,1000],f32>, !torch.vtensor<[2],ui8>) {
  %0 = torch.vtensor.literal(dense_resource<table> : tensor<2xsi32>) : !torch.vtensor<[2],si32>
  %1 = torch.vtensor.literal(dense_resource<__elided__> : tensor<1000x1000xf32>) : !torch.vtensor<[1000,1000],f32>
  %2 = torch.vtensor.literal(dense<[1, 255]> : tensor<2xui8>) : !torch.vtensor<[2],ui8>
  return %0, %1, %2 : !torch.vtensor<[2],si32>, !torch.vtensor<[1000,1000],f32>, !torch.vtensor<[2],ui8>
}

{-#
  dialect_resources: {
    builtin: {
      table: "0x0400000001000000FFFFFFFF"
    }
  }
#-}
