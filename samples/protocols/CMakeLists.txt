cmake_minimum_required(VERSION 3.21)
project(protocols C)

find_package(sde REQUIRED)

foreach(version IN ITEMS v4 v6)
  sde_add_library(protocols_${version} FILES protocols.idl protocols_${version}.imp)
  add_executable(address_${version} address.c)
  target_link_libraries(address_${version} PRIVATE protocols_${version})
endforeach()

sde_add_library(ipv4 FILES ipv4.idl)
add_executable(packet packet.c)
target_link_libraries(packet PRIVATE ipv4)
