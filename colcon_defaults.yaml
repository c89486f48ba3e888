# colcon does not look for packages inside a package.
build:
  base-paths: [".", "saycan_interfaces"]
