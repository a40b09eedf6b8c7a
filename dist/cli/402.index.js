"use strict";exports.id=402;exports.ids=[402];exports.modules={4402:(function(g,d,t){t.r(d);t.d(d,{regenerate:function(){return f}});var D=t(6760);var O=t.n(D);var i=t(52);var P=t(8399);var m=t(1749);var C=t(8850);
var h=t(8760);async function B(n,s,o){if(!s["only-new-if-staged"]||!(0,C.Cs)((0,i.z6)(o)))return false;return(await Promise.all([t.e(260),t.e(857)]).then(t.bind(t,4857))).hasStagedChanges(n.root)}async function f(n,s,o,l){
const M=new P.B(n);const E=await(0,m.C)(n,M);if(await B(n,s,E)){const e={"only-new":true,"only-new-if-staged":false};return f({...n,settings:{...n.settings,...e}},{...s,...e},o,l)}const a=o?await(0,i.
cM)(E,M):(0,i.z6)(E);if(l&&s.format==="text"){const e=o?a.written.map(r=>r.path):a.stale;for(const r of e){process.stdout.write(`modified/new: ${O().join(n.root,r)}
`)}}const _=await(0,h.Y_)(a,s);return _||Number(s["fail-on-write"]&&a.written.length>0)}})};;
