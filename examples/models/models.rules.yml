# yaml-language-server: $schema=../../schemas/rules.schema.json
rules:
  - set: { name: ROOT, value: out }
  - matrix: { model: [bert, resnet], target: [cuda, rocm] }
    iree_bytecode_module:
      name: ${{ matrix.model }}_${{ matrix.target }}
      src: ${{ matrix.model }}.mlir
      module_file_name: ${ROOT}/${{ matrix.model }}_${{ matrix.target }}.vmfb
      flags: ['--iree-hal-target-backends=${{ matrix.target }}']
  - add_dependencies: { target: cuda_models, deps: [bert_cuda, resnet_cuda] }
