"use strict";exports.id=849;exports.ids=[849];exports.modules={7862:(function(v,M,t){t.d(M,{x:function(){return i}});var _=t(6760);var D=t.n(_);var O=t(1650);function i(P){const f=O.aq.read(D().join(P,"CMakeCache.\
txt"))??"";const h=f.matchAll(/^(?![#/])"?(.+?)"?:[A-Z]+=(.*?)\r?$/gm);return new Map([...h].map(([,E="",l=""])=>[E,l]))}}),3849:(function(v,M,t){t.d(M,{pack:function(){return s}});var _=t(6008);var D=t(
7690);var O=t(1746);var i=t(9365);var P=t(4493);var f=t(2869);var h=t(3342);var E=t(5324);var l=t(8850);var R=t(8514);function n(e,o){return(0,l.EI)({diagnostics:[(0,f.z3)(e,o)]})}async function s(e){
const{root:o,cwd:a,settings:r}=e;const{archive:u,"build-dir":c,"junit-file":C}=r;if(!u)return n("bad-usage","pack needs archive, the file to write.");const d=(0,_.oD)(a,c);const T=(0,P.D)(d)??(0,_.ZD)(
e,d);if(T)return n("bad-build",T.about(`build-dir ${(0,E.TL)(c)}`));const I=await(0,i.h$)(o,d,await(0,O.L)(d));const A=(0,_.oD)(a,u);const g=await(0,R.FJ)(A,{name:i.h1,text:`${JSON.stringify(I,void 0,
2)}
`},d,(0,D.A)(d,C&&(0,_.oD)(a,C)));return g instanceof h.HR?n("write-failed",g.about(`archive ${(0,E.TL)(u)}`)):(0,l.EI)({notes:[`Packed ${c} into ${A} (${(g/2**20).toFixed(1)} MiB).`]})}}),4493:(function(v,M,t){
t.d(M,{D:function(){return h},H:function(){return R}});var _=t(6760);var D=t.n(_);var O=t(7862);var i=t(3342);var P=t(5324);var f=t(1650);function h(n){if(!f.aq.isFolder(n)){return new i.HR("the folde\
r does not exist. Configure and build first, or name another folder in build-dir")}if(f.aq.isFile(D().join(n,"CTestTestfile.cmake")))return void 0;return new i.HR("it has no tests. Configure a project\
 whose top CMakeLists.txt calls enable_testing()")}function E(n){const s=(0,O.x)(n);const e=/Multi-Config|Visual Studio|Xcode/.test(s.get("CMAKE_GENERATOR")??"");return e?s.get("CMAKE_CONFIGURATION_TY\
PES")?.split(";")??[]:[]}async function l(n,s){const e=s.hasConfiguration?[]:E(n.build);const o=new Map;for(const c of e){const C=await n.list([...s.passed,"-C",c]);o.set(c,C instanceof i.HR?Infinity:
C.filter(({program:d})=>!d).length)}const a=Math.min(...o.values());const[r,...u]=e.filter(c=>o.get(c)===a);if(r===void 0)return[];if(u.length===0)return["-C",r];return new i.HR(`it is not clear which\
 of ${(0,P.KE)([r,...u])} to test. Name one in ctest-args, as in "-C ${r}"`)}async function R(n,s){const e=await l(n,s);if(e instanceof i.HR)return e;const o=[...s.passed,...e];const a=await n.list(o);
if(a instanceof i.HR)return a;if(a.length===0){return new i.HR(`it has no tests${s.hasFilter?" that ctest-args selects":""}`)}if(s.needsEnabledTest&&a.every(({isDisabled:r})=>r)){return new i.HR("all \
its tests are disabled")}return{tests:a,args:o,isFiltered:s.hasFilter,hasOwnSpec:s.hasSpec||await n.hasOwnSpec(a,o)}}})};;
