// The native methods of Board.java.
#ifndef NATIVES_H
#define NATIVES_H

#include "sdevm.h"

// Also sets the hook that counts collections.
void add_natives(sdevm_config* config);

#endif
