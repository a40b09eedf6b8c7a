"use strict";exports.id=211;exports.ids=[211];exports.modules={6211:(function(r,n,t){t.r(n);t.d(n,{collectLessOften:function(){return s},keepHeapSmall:function(){return l}});var o=t(8877);var e=t.n(o);function s(){
e().setFlagsFromString("--semi-space-growth-factor=16")}function l(){e().setFlagsFromString("--heap-growing-percent=30")}})};;
