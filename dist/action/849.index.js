"use strict";exports.id=849;exports.ids=[849];exports.modules={7862:(function(v,l,t){t.d(l,{I:function(){return _}});function _(d){const E=d.matchAll(/^(?![#/])"?(.+?)"?:[A-Z]+=(.*?)\r?$/gm);return new Map([...E].
map(([,s="",M=""])=>[s,M]))}}),3849:(function(v,l,t){t.d(l,{pack:function(){return i}});var _=t(6008);var d=t(7690);var E=t(1746);var s=t(9365);var M=t(4493);var D=t(2869);var C=t(3342);var h=t(5324);
var P=t(8850);var g=t(8514);function n(e,o){return(0,P.EI)({diagnostics:[(0,D.z3)(e,o)]})}async function i(e){const{root:o,cwd:a,settings:r}=e;const{archive:u,"build-dir":c,"junit-file":O}=r;if(!u)return n(
"bad-usage","pack needs archive, the file to write.");const f=(0,_.oD)(a,c);const T=(0,M.D)(f)??(0,_.ZD)(e,f);if(T)return n("bad-build",T.about(`build-dir ${(0,h.TL)(c)}`));const I=await(0,s.h$)(o,f,await(0,
E.L)(f));const A=(0,_.oD)(a,u);const R=await(0,g.FJ)(A,{name:s.h1,text:`${JSON.stringify(I,void 0,2)}
`},f,(0,d.A)(f,O&&(0,_.oD)(a,O)));return R instanceof C.HR?n("write-failed",R.about(`archive ${(0,h.TL)(u)}`)):(0,P.EI)({notes:[`Packed ${c} into ${A} (${(R/2**20).toFixed(1)} MiB).`]})}}),4493:(function(v,l,t){
t.d(l,{D:function(){return C},H:function(){return g}});var _=t(6760);var d=t.n(_);var E=t(7862);var s=t(3342);var M=t(5324);var D=t(1650);function C(n){if(!D.aq.isFolder(n)){return new s.HR("the folde\
r does not exist. Configure and build first, or name another folder in build-dir")}if(D.aq.isFile(d().join(n,"CTestTestfile.cmake")))return void 0;return new s.HR("it has no tests. Configure a project\
 whose top CMakeLists.txt calls enable_testing()")}function h(n){const i=(0,E.I)(D.aq.read(d().join(n,"CMakeCache.txt"))??"");const e=/Multi-Config|Visual Studio|Xcode/.test(i.get("CMAKE_GENERATOR")??
"");return e?i.get("CMAKE_CONFIGURATION_TYPES")?.split(";")??[]:[]}async function P(n,i){const e=i.hasConfiguration?[]:h(n.build);const o=new Map;for(const c of e){const O=await n.list([...i.passed,"-\
C",c]);o.set(c,O instanceof s.HR?Infinity:O.filter(({program:f})=>!f).length)}const a=Math.min(...o.values());const[r,...u]=e.filter(c=>o.get(c)===a);if(r===void 0)return[];if(u.length===0)return["-C",
r];return new s.HR(`it is not clear which of ${(0,M.KE)([r,...u])} to test. Name one in ctest-args, as in "-C ${r}"`)}async function g(n,i){const e=await P(n,i);if(e instanceof s.HR)return e;const o=[
...i.passed,...e];const a=await n.list(o);if(a instanceof s.HR)return a;if(a.length===0){return new s.HR(`it has no tests${i.hasFilter?" that ctest-args selects":""}`)}if(i.needsEnabledTest&&a.every(({
isDisabled:r})=>r)){return new s.HR("all its tests are disabled")}return{tests:a,args:o,isFiltered:i.hasFilter,hasOwnSpec:i.hasSpec||await n.hasOwnSpec(a,o)}}})};;
