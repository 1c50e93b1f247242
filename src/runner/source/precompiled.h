// Stands in for the headers that a Visual Studio project starts with.
#pragma once
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
