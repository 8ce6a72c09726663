project('app', 'c', default_options: ['c_std=c11', 'warning_level=2'], meson_version: '>= 0.60')

sdec = find_program('sdec', native: true)

# The depfile adds the imported files. Every header includes the digest, which changes whenever one
# of them does, so they need not be listed. For a cross build, add '--target', 'NAME'.
headers = custom_target(
  input: ['numbers.idl', 'numbers_array.imp'],
  output: ['sde.stamp', 'sde_digest.h'],
  depfile: 'sde.d',
  command: [sdec, 'generate', '@INPUT@', '-o', '@OUTDIR@', '--depfile', '@DEPFILE@', '--stamp'],
)

executable('app', 'main.c', 'numbers_array.c', headers[1])
