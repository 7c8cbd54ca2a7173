#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> (d1)>
#map2 = affine_map<(d0) -> (d0)>
#map3 = affine_map<(d0) -> ()>
#map4 = affine_map<(d0, d1) -> (d0)>
module {
  func.func @main(%arg0: tensor<?x4xf32>) -> (tensor<?x4xf32>, tensor<?x4xf32>, tensor<?x2xi64>) {
    %c0 = arith.constant 0 : index
    %c64 = arith.constant 64 : index
    %c2 = arith.constant 2 : index
    %c1 = arith.constant 1 : index
    %c4 = arith.constant 4 : index
    %true = arith.constant true
    %cst = arith.constant 0.000000e+00 : f32
    %c0_i64 = arith.constant 0 : i64
    %c128_i64 = arith.constant 128 : i64
    %c8 = arith.constant 8 : index
    %c1_i64 = arith.constant 1 : i64
    %false = arith.constant false
    %dim = tensor.dim %arg0, %c0 : tensor<?x4xf32>
    %cst_0 = arith.constant dense_resource<w> : tensor<4xf32>
    %0 = arith.cmpi slt, %c0, %dim : index
    %1 = arith.cmpi sle, %dim, %c64 : index
    %2 = arith.andi %0, %1 : i1
    cf.assert %2, "bind_symbolic_shape: the sizes f32[n,4] of argument 0 must satisfy n >= 1 and n <= 64"
    %3 = tensor.empty(%dim) : tensor<?x4xf32>
    %4 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel"]} ins(%arg0, %cst_0 : tensor<?x4xf32>, tensor<4xf32>) outs(%3 : tensor<?x4xf32>) {
    ^bb0(%in: f32, %in_1: f32, %out: f32):
      %27 = arith.mulf %in, %in_1 : f32
      linalg.yield %27 : f32
    } -> tensor<?x4xf32>
    %5 = arith.maxsi %dim, %c2 : index
    %6:2 = scf.while (%arg1 = %c1, %arg2 = %3) : (index, tensor<?x4xf32>) -> (index, tensor<?x4xf32>) {
      %27 = arith.cmpi slt, %arg1, %5 : index
      scf.condition(%27) %arg1, %arg2 : index, tensor<?x4xf32>
    } do {
    ^bb0(%arg1: index, %arg2: tensor<?x4xf32>):
      %27 = arith.muli %arg1, %c2 : index
      %28 = tensor.empty(%dim) : tensor<?x4xf32>
      %29 = linalg.generic {indexing_maps = [#map], iterator_types = ["parallel", "parallel"]} outs(%28 : tensor<?x4xf32>) {
      ^bb0(%out: f32):
        %30 = linalg.index 0 : index
        %31 = arith.cmpi eq, %arg1, %c1 : index
        %32 = linalg.index 1 : index
        %extracted_1 = tensor.extract %4[%30, %32] : tensor<?x4xf32>
        %extracted_2 = tensor.extract %arg2[%30, %32] : tensor<?x4xf32>
        %33 = arith.select %31, %extracted_1, %extracted_2 : f32
        %34 = arith.subi %30, %arg1 : index
        %35 = arith.cmpi slt, %34, %c0 : index
        %36 = arith.maxsi %34, %c0 : index
        %extracted_3 = tensor.extract %4[%36, %32] : tensor<?x4xf32>
        %extracted_4 = tensor.extract %arg2[%36, %32] : tensor<?x4xf32>
        %37 = arith.select %31, %extracted_3, %extracted_4 : f32
        %38 = arith.addf %37, %33 : f32
        %39 = arith.select %35, %33, %38 : f32
        linalg.yield %39 : f32
      } -> tensor<?x4xf32>
      scf.yield %27, %29 : index, tensor<?x4xf32>
    }
    %7 = tensor.empty(%dim) : tensor<?x4xi64>
    %8:3 = scf.while (%arg1 = %c1, %arg2 = %c1, %arg3 = %7) : (index, index, tensor<?x4xi64>) -> (index, index, tensor<?x4xi64>) {
      %27 = arith.maxsi %c4, %c2 : index
      %28 = arith.cmpi slt, %arg1, %27 : index
      scf.condition(%28) %arg1, %arg2, %arg3 : index, index, tensor<?x4xi64>
    } do {
    ^bb0(%arg1: index, %arg2: index, %arg3: tensor<?x4xi64>):
      %27 = arith.cmpi eq, %arg2, %arg1 : index
      %28 = arith.muli %c2, %arg1 : index
      %29 = arith.subi %28, %c1 : index
      %30 = arith.select %27, %29, %arg2 : index
      %31 = arith.cmpi eq, %arg1, %c1 : index
      %32 = arith.cmpi eq, %arg2, %c1 : index
      %33 = arith.select %32, %28, %arg1 : index
      %34 = arith.divsi %arg2, %c2 : index
      %35 = arith.remsi %arg2, %c2 : index
      %36 = arith.cmpi slt, %35, %c0 : index
      %37 = arith.subi %34, %c1 : index
      %38 = arith.select %36, %37, %34 : index
      %39 = arith.select %32, %33, %38 : index
      %40 = tensor.empty(%dim) : tensor<?x4xi64>
      %41 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%arg3 : tensor<?x4xi64>) outs(%40 : tensor<?x4xi64>) {
      ^bb0(%in: i64, %out: i64):
        %42 = linalg.index 1 : index
        %43 = arith.xori %42, %30 : index
        %44 = arith.cmpi slt, %43, %c4 : index
        %45 = arith.select %44, %43, %42 : index
        %46 = arith.index_cast %42 : index to i64
        %47 = arith.select %31, %46, %in : i64
        %48 = linalg.index 0 : index
        %extracted_1 = tensor.extract %arg3[%48, %45] : tensor<?x4xi64>
        %49 = arith.index_cast %45 : index to i64
        %50 = arith.select %31, %49, %extracted_1 : i64
        %51 = arith.index_cast %47 : i64 to index
        %extracted_2 = tensor.extract %arg0[%48, %51] : tensor<?x4xf32>
        %52 = arith.index_cast %50 : i64 to index
        %extracted_3 = tensor.extract %arg0[%48, %52] : tensor<?x4xf32>
        %53 = arith.cmpi slt, %47, %50 : i64
        %54 = arith.cmpf olt, %extracted_2, %extracted_3 : f32
        %55 = arith.cmpf une, %extracted_3, %extracted_3 : f32
        %56 = arith.cmpf une, %extracted_2, %extracted_2 : f32
        %57 = arith.xori %56, %true : i1
        %58 = arith.andi %55, %57 : i1
        %59 = arith.ori %54, %58 : i1
        %60 = arith.xori %59, %true : i1
        %61 = arith.andi %53, %60 : i1
        %62 = arith.cmpf olt, %extracted_3, %extracted_2 : f32
        %63 = arith.xori %55, %true : i1
        %64 = arith.andi %56, %63 : i1
        %65 = arith.ori %62, %64 : i1
        %66 = arith.ori %65, %61 : i1
        %67 = arith.cmpi slt, %42, %45 : index
        %68 = arith.xori %66, %67 : i1
        %69 = arith.select %68, %50, %47 : i64
        linalg.yield %69 : i64
      } -> tensor<?x4xi64>
      scf.yield %33, %39, %41 : index, index, tensor<?x4xi64>
    }
    %9 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%8#2 : tensor<?x4xi64>) outs(%3 : tensor<?x4xf32>) {
    ^bb0(%in: i64, %out: f32):
      %27 = linalg.index 0 : index
      %28 = arith.index_cast %in : i64 to index
      %extracted_1 = tensor.extract %arg0[%27, %28] : tensor<?x4xf32>
      linalg.yield %extracted_1 : f32
    } -> tensor<?x4xf32>
    %10 = tensor.empty(%dim) : tensor<?x4xi1>
    %11 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%arg0 : tensor<?x4xf32>) outs(%10 : tensor<?x4xi1>) {
    ^bb0(%in: f32, %out: i1):
      %27 = arith.cmpf une, %in, %cst : f32
      linalg.yield %27 : i1
    } -> tensor<?x4xi1>
    %collapsed = tensor.collapse_shape %11 [[0, 1]] : tensor<?x4xi1> into tensor<?xi1>
    %12 = tensor.empty() : tensor<i64>
    %13 = linalg.fill ins(%c0_i64 : i64) outs(%12 : tensor<i64>) -> tensor<i64>
    %14 = linalg.generic {indexing_maps = [#map2, #map3], iterator_types = ["reduction"]} ins(%collapsed : tensor<?xi1>) outs(%13 : tensor<i64>) {
    ^bb0(%in: i1, %out: i64):
      %27 = arith.extui %in : i1 to i64
      %28 = arith.addi %out, %27 : i64
      linalg.yield %28 : i64
    } -> tensor<i64>
    %extracted = tensor.extract %14[] : tensor<i64>
    %15 = arith.maxsi %extracted, %c0_i64 : i64
    %16 = arith.index_cast %15 : i64 to index
    %17 = arith.muli %dim, %c4 : index
    %18 = tensor.empty(%17) : tensor<?xi64>
    %19 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel"]} ins(%collapsed : tensor<?xi1>) outs(%18 : tensor<?xi64>) {
    ^bb0(%in: i1, %out: i64):
      %27 = arith.extui %in : i1 to i64
      linalg.yield %27 : i64
    } -> tensor<?xi64>
    %20 = arith.maxsi %17, %c2 : index
    %21:2 = scf.while (%arg1 = %c1, %arg2 = %18) : (index, tensor<?xi64>) -> (index, tensor<?xi64>) {
      %27 = arith.cmpi slt, %arg1, %20 : index
      scf.condition(%27) %arg1, %arg2 : index, tensor<?xi64>
    } do {
    ^bb0(%arg1: index, %arg2: tensor<?xi64>):
      %27 = arith.muli %arg1, %c2 : index
      %28 = tensor.empty(%17) : tensor<?xi64>
      %29 = linalg.generic {indexing_maps = [#map2], iterator_types = ["parallel"]} outs(%28 : tensor<?xi64>) {
      ^bb0(%out: i64):
        %30 = linalg.index 0 : index
        %31 = arith.cmpi eq, %arg1, %c1 : index
        %extracted_1 = tensor.extract %19[%30] : tensor<?xi64>
        %extracted_2 = tensor.extract %arg2[%30] : tensor<?xi64>
        %32 = arith.select %31, %extracted_1, %extracted_2 : i64
        %33 = arith.subi %30, %arg1 : index
        %34 = arith.cmpi slt, %33, %c0 : index
        %35 = arith.maxsi %33, %c0 : index
        %extracted_3 = tensor.extract %19[%35] : tensor<?xi64>
        %extracted_4 = tensor.extract %arg2[%35] : tensor<?xi64>
        %36 = arith.select %31, %extracted_3, %extracted_4 : i64
        %37 = arith.addi %36, %32 : i64
        %38 = arith.select %34, %32, %37 : i64
        linalg.yield %38 : i64
      } -> tensor<?xi64>
      scf.yield %27, %29 : index, tensor<?xi64>
    }
    %22 = tensor.empty(%16) : tensor<?xi64>
    %23 = arith.subi %17, %c1 : index
    %24 = linalg.generic {indexing_maps = [#map2], iterator_types = ["parallel"]} outs(%22 : tensor<?xi64>) {
    ^bb0(%out: i64):
      %27 = linalg.index 0 : index
      %28:2 = scf.for %arg1 = %c0 to %c8 step %c1 iter_args(%arg2 = %c0_i64, %arg3 = %c128_i64) -> (i64, i64) {
        %29 = arith.addi %arg2, %arg3 : i64
        %30 = arith.index_cast %23 : index to i64
        %31 = arith.cmpi sle, %29, %30 : i64
        %32 = scf.if %31 -> (i1) {
          %35 = arith.subi %29, %c1_i64 : i64
          %36 = arith.index_cast %35 : i64 to index
          %extracted_1 = tensor.extract %21#1[%36] : tensor<?xi64>
          %37 = arith.index_cast %27 : index to i64
          %38 = arith.cmpi sle, %extracted_1, %37 : i64
          scf.yield %38 : i1
        } else {
          scf.yield %false : i1
        }
        %33 = arith.select %32, %29, %arg2 : i64
        %34 = arith.shrsi %arg3, %c1_i64 : i64
        scf.yield %33, %34 : i64, i64
      }
      linalg.yield %28#0 : i64
    } -> tensor<?xi64>
    %25 = tensor.empty(%16) : tensor<?x2xi64>
    %26 = linalg.generic {indexing_maps = [#map4, #map], iterator_types = ["parallel", "parallel"]} ins(%24 : tensor<?xi64>) outs(%25 : tensor<?x2xi64>) {
    ^bb0(%in: i64, %out: i64):
      %27 = arith.index_cast %23 : index to i64
      %28 = arith.minsi %in, %27 : i64
      %29 = arith.maxsi %28, %c0_i64 : i64
      %30 = arith.index_cast %29 : i64 to index
      %31 = arith.remsi %30, %c4 : index
      %32 = arith.divsi %30, %c4 : index
      %33 = linalg.index 1 : index
      %34 = arith.cmpi eq, %33, %c0 : index
      %35 = arith.select %34, %32, %31 : index
      %36 = arith.index_cast %35 : index to i64
      linalg.yield %36 : i64
    } -> tensor<?x2xi64>
    return %6#1, %9, %26 : tensor<?x4xf32>, tensor<?x4xf32>, tensor<?x2xi64>
  }
}

{-#
  dialect_resources: {
    builtin: {
      w: "0x040000000000803F000000400000404000008040"
    }
  }
#-}

