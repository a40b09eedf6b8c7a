"use strict";exports.id=402;exports.ids=[402];exports.modules={4402:(function(v,i,t){t.r(i);t.d(i,{regenerate:function(){return r}});var P=t(6760);var f=t.n(P);var _=t(968);var l=t(52);var m=t(8399);var C=t(1749);
var h=t(8850);var B=t(8760);async function R(n,s,o){if(!s["only-new-if-staged"]||!(0,h.Cs)(o()))return false;return(await Promise.all([t.e(260),t.e(857)]).then(t.bind(t,4857))).hasStagedChanges(n.root)}
async function r(n,s,o,d){const M=new m.B(n);const D=await(0,C.C)(n,M);const O=(0,_.RZ)(()=>(0,l.z6)(D));if(await R(n,s,O)){const e={"only-new":true,"only-new-if-staged":false};return r({...n,settings:{
...n.settings,...e}},{...s,...e},o,d)}const a=o?await(0,l.cM)(D,M):O();if(d&&s.format==="text"){const e=o?a.written.map(E=>E.path):a.stale;for(const E of e){process.stdout.write(`modified/new: ${f().join(
n.root,E)}
`)}}const g=await(0,B.Y_)(a,s);return g||Number(s["fail-on-write"]&&a.written.length>0)}})};;
