packages:
  - packages/*
  - apps/*
  - examples
allowBuilds:
  "@google/genai": false
  esbuild: false
  protobufjs: false
