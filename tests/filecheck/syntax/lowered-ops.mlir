// RUN: torch-opt %s | filecheck %s
// RUN: torch-opt --mlir-print-op-generic %s | torch-opt | filecheck %s
// RUN: torch-opt --mlir-print-debuginfo %s | torch-opt | filecheck %s

// CHECK: #map = affine_map<(d0, d1) -> (d0, d1)>
#map = affine_map<(d0, d1) -> (d0, d1)>
module {
  // CHECK: func.func @f(%arg0: tensor<?x4xf32>, %arg1: index, %arg2: i1, %arg3: tensor<f32>) -> index {
  func.func @f(%arg0: tensor<?x4xf32>, %arg1: index, %arg2: i1, %arg3: tensor<f32>) -> index {
    // CHECK: %c0 = arith.constant 0 : index
    %c0 = arith.constant 0 : index
    // CHECK: %c-1_i64 = arith.constant -1 : i64
    %c-1_i64 = arith.constant -1 : i64
    // CHECK: %cst = arith.constant 0xFF800000 : f32
    %cst = arith.constant 0xFF800000 : f32
    // CHECK: %dim = tensor.dim %arg0, %c0 : tensor<?x4xf32>
    %dim = tensor.dim %arg0, %c0 : tensor<?x4xf32>
    // CHECK: %0 = tensor.empty(%dim) : tensor<?x4xf32>
    %0 = tensor.empty(%dim) : tensor<?x4xf32>
    // CHECK: %1 = linalg.fill ins(%cst : f32) outs(%0 : tensor<?x4xf32>) -> tensor<?x4xf32>
    %1 = linalg.fill ins(%cst : f32) outs(%0 : tensor<?x4xf32>) -> tensor<?x4xf32>
    // CHECK: %2:2 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%1 : tensor<?x4xf32>) outs(%0, %0 : tensor<?x4xf32>, tensor<?x4xf32>) {
    %2:2 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%1 : tensor<?x4xf32>) outs(%0, %0 : tensor<?x4xf32>, tensor<?x4xf32>) {
    // CHECK: ^bb0(%in: f32, %out: f32, %out_0: f32):
    ^bb0(%in: f32, %out: f32, %out_0: f32):
      // CHECK: %6 = linalg.index 0 : index
      %6 = linalg.index 0 : index
      // CHECK: %extracted = tensor.extract %arg0[%6, %c0] : tensor<?x4xf32>
      %extracted = tensor.extract %arg0[%6, %c0] : tensor<?x4xf32>
      // CHECK: %7 = arith.cmpf ogt, %extracted, %in : f32
      %7 = arith.cmpf ogt, %extracted, %in : f32
      // CHECK: %8 = arith.select %7, %extracted, %in : f32
      %8 = arith.select %7, %extracted, %in : f32
      // CHECK: %9 = math.fpowi %8, %c-1_i64 : f32, i64
      %9 = math.fpowi %8, %c-1_i64 : f32, i64
      // CHECK: %10 = arith.remf %9, %in fastmath<nnan> {my.note} : f32
      %10 = arith.remf %9, %in fastmath<nnan> {my.note} : f32
      // CHECK: %11 = arith.index_cast %6 : index to i64
      %11 = arith.index_cast %6 : index to i64
      // CHECK: linalg.yield %8, %10 : f32, f32
      linalg.yield %8, %10 : f32, f32
    // CHECK: } -> (tensor<?x4xf32>, tensor<?x4xf32>)
    } -> (tensor<?x4xf32>, tensor<?x4xf32>)
    // CHECK: %collapsed = tensor.collapse_shape %2#0 {{\[\[}}0, 1]] : tensor<?x4xf32> into tensor<?xf32>
    %collapsed = tensor.collapse_shape %2#0 [[0, 1]] : tensor<?x4xf32> into tensor<?xf32>
    // CHECK: %expanded = tensor.expand_shape %arg3 [] output_shape [1, 1] : tensor<f32> into tensor<1x1xf32>
    %expanded = tensor.expand_shape %arg3 [] output_shape [1, 1] : tensor<f32> into tensor<1x1xf32>
    // CHECK: %extracted_slice = tensor.extract_slice %collapsed[%arg1] [2] [1] : tensor<?xf32> to tensor<2xf32>
    %extracted_slice = tensor.extract_slice %collapsed[%arg1] [2] [1] : tensor<?xf32> to tensor<2xf32>
    // CHECK: %inserted_slice = tensor.insert_slice %extracted_slice into %collapsed[0] [2] [%arg1] : tensor<2xf32> into tensor<?xf32>
    %inserted_slice = tensor.insert_slice %extracted_slice into %collapsed[0] [2] [%arg1] : tensor<2xf32> into tensor<?xf32>
    // CHECK: %concat = tensor.concat dim(0) %collapsed, %collapsed : (tensor<?xf32>, tensor<?xf32>) -> tensor<?xf32>
    %concat = tensor.concat dim(0) %collapsed, %collapsed : (tensor<?xf32>, tensor<?xf32>) -> tensor<?xf32>
    // CHECK: %padded = tensor.pad %concat low[1] high[%arg1] {
    %padded = tensor.pad %concat low[1] high[%arg1] {
    // CHECK: ^bb0(%arg4: index):
    ^bb0(%arg4: index):
      // CHECK: tensor.yield %cst : f32
      tensor.yield %cst : f32
    // CHECK: } : tensor<?xf32> to tensor<?xf32>
    } : tensor<?xf32> to tensor<?xf32>
    // CHECK: %from_elements = tensor.from_elements %cst, %cst : tensor<2xf32>
    %from_elements = tensor.from_elements %cst, %cst : tensor<2xf32>
    // CHECK: %inserted = tensor.insert %cst into %from_elements[%arg1] : tensor<2xf32>
    %inserted = tensor.insert %cst into %from_elements[%arg1] : tensor<2xf32>
    // CHECK: %cast = tensor.cast %inserted : tensor<2xf32> to tensor<?xf32>
    %cast = tensor.cast %inserted : tensor<2xf32> to tensor<?xf32>
    // CHECK: cf.assert %arg2, "a \22quoted\22 word"
    cf.assert %arg2, "a \22quoted\22 word"
    // CHECK: %3 = scf.if %arg2 -> (index) {
    %3 = scf.if %arg2 -> (index) {
      // CHECK: scf.yield %arg1 : index
      scf.yield %arg1 : index
    // CHECK: } else {
    } else {
      // CHECK: scf.yield %dim : index
      scf.yield %dim : index
    }
    // CHECK: scf.if %arg2 {
    scf.if %arg2 {
      // CHECK: cf.assert %arg2, "inside"
      cf.assert %arg2, "inside"
    }
    // CHECK: %4 = scf.for %arg4 = %c0 to %arg1 step %arg1 iter_args(%arg5 = %3) -> (index) {
    %4 = scf.for %arg4 = %c0 to %arg1 step %arg1 iter_args(%arg5 = %3) -> (index) {
      // CHECK: scf.yield %arg4 : index
      scf.yield %arg4 : index
    }
    // CHECK: %5 = scf.while (%arg4 = %4) : (index) -> index {
    %5 = scf.while (%arg4 = %4) : (index) -> index {
      // CHECK: scf.condition(%arg2) %arg4 : index
      scf.condition(%arg2) %arg4 : index
    // CHECK: } do {
    } do {
    // CHECK: ^bb0(%arg4: index):
    ^bb0(%arg4: index):
      // CHECK: scf.yield %arg4 : index
      scf.yield %arg4 : index
    }
    // CHECK: return %5 : index
    return %5 : index
  }
}
