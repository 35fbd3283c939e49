#include "core/scene/prompt.h"
