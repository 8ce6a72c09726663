#ifndef SCRIPT_H
#define SCRIPT_H

// -> the script's closure
void make_script(void);

#endif
