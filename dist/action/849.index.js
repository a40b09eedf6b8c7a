"use strict";exports.id=849;exports.ids=[849];exports.modules={7862:(function(v,M,t){t.d(M,{x:function(){return s}});var o=t(6760);var D=t.n(o);var O=t(1650);function s(P){const f=O.aq.read(D().join(P,"CMakeCache.\
txt"))??"";const h=f.matchAll(/^(?![#/])"?(.+?)"?:[A-Z]+=(.*?)\r?$/gm);return new Map([...h].map(([,u="",E=""])=>[u,E]))}}),3849:(function(v,M,t){t.d(M,{pack:function(){return i}});var o=t(6605);var D=t(
6472);var O=t(5275);var s=t(8277);var P=t(2214);var f=t(2869);var h=t(3342);var u=t(5324);var E=t(8850);var R=t(2207);function n(_,a){return(0,E.EI)({diagnostics:[(0,f.z3)(_,a)]})}async function i(_){
const{root:a,cwd:e,settings:r}=_;const{archive:l,"build-dir":c,"junit-file":C}=r;if(!l)return n("bad-usage","pack needs archive, the file to write.");const d=(0,o.oD)(e,c);const T=(0,P.D)(d)??(0,o.ZD)(
_,d);if(T)return n("bad-build",T.about(`build-dir ${(0,u.TL)(c)}`));const I=await(0,s.KR)(a,d,await(0,O.L)(d));const A=(0,o.oD)(e,l);const g=await(0,R.FJ)(A,{name:s.TI,text:`${JSON.stringify(I,void 0,
2)}
`},d,(0,D.A)(d,C&&(0,o.oD)(e,C)));return g instanceof h.HR?n("write-failed",g.about(`archive ${(0,u.TL)(l)}`)):(0,E.EI)({notes:[`Packed ${c} into ${A} (${(g/2**20).toFixed(1)} MiB).`]})}}),2214:(function(v,M,t){
t.d(M,{D:function(){return h},H:function(){return R}});var o=t(6760);var D=t.n(o);var O=t(7862);var s=t(3342);var P=t(5324);var f=t(1650);function h(n){if(!f.aq.isFolder(n)){return new s.HR("the folde\
r does not exist. Configure and build first, or name another folder in build-dir")}if(f.aq.isFile(D().join(n,"CTestTestfile.cmake")))return void 0;return new s.HR("it has no tests. Configure a project\
 whose top CMakeLists.txt calls enable_testing()")}function u(n){const i=(0,O.x)(n);const _=/Multi-Config|Visual Studio|Xcode/.test(i.get("CMAKE_GENERATOR")??"");return _?i.get("CMAKE_CONFIGURATION_TY\
PES")?.split(";")??[]:[]}async function E(n,i){const _=i.hasConfiguration?[]:u(n.build);const a=new Map;for(const c of _){const C=await n.list([...i.passed,"-C",c]);a.set(c,C instanceof s.HR?Infinity:
C.filter(({program:d})=>!d).length)}const e=Math.min(...a.values());const[r,...l]=_.filter(c=>a.get(c)===e);if(r===void 0)return[];if(l.length===0)return["-C",r];return new s.HR(`it is not clear which\
 of ${(0,P.KE)([r,...l])} to test. Name one in ctest-args, as in "-C ${r}"`)}async function R(n,i){const _=await E(n,i);if(_ instanceof s.HR)return _;const a=[...i.passed,..._];const e=await n.list(a);
if(e instanceof s.HR)return e;if(e.length===0){return new s.HR(`it has no tests${i.hasFilter?" that ctest-args selects":""}`)}if(i.needsEnabledTest&&e.every(({isDisabled:r})=>r)){return new s.HR("all \
its tests are disabled")}return{tests:e,args:a,isFiltered:i.hasFilter,hasOwnSpec:i.hasSpec||await n.hasOwnSpec(e,a)}}})};;
