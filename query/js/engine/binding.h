#ifndef WQ_BINDING_H
#define WQ_BINDING_H

#include "wordquery.h"

/* Names a function that the scripts call. */
#define EXPORT(name) __attribute__((export_name(#name))) name

#endif
