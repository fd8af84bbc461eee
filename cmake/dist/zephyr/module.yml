name: posname
build:
  cmake: zephyr
