cmake_minimum_required(VERSION 3.21)
project(embedding C)

find_package(sde REQUIRED)
find_package(Java 17 REQUIRED COMPONENTS Development)

add_custom_command(
  OUTPUT Meter.class
  COMMAND "${Java_JAVAC_EXECUTABLE}" -J-XX:TieredStopAtLevel=1 -cp "${SDE_REALTIME_JAR}" -d .
    "${PROJECT_SOURCE_DIR}/Meter.java"
  DEPENDS Meter.java
  VERBATIM)

add_executable(embedding main.c Meter.class)
target_compile_definitions(embedding PRIVATE "CLASS_FILE=\"${PROJECT_BINARY_DIR}/Meter.class\"")
target_link_libraries(embedding PRIVATE sde::sdevm-realtime)
