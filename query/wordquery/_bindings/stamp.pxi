include "_system/native.pxi"
