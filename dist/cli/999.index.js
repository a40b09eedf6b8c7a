"use strict";exports.id=999;exports.ids=[999];exports.modules={5481:(function(T,l,t){t.d(l,{I:function(){return u}});function u(P){const h=P.matchAll(/^(?![#/])"?(.+?)"?:[A-Z]+=(.*?)\r?$/gm);return new Map([...h].
map(([,i="",C=""])=>[i,C]))}}),3849:(function(T,l,t){t.r(l);t.d(l,{pack:function(){return e}});var u=t(3627);var P=t(7690);var h=t(1746);var i=t(9365);var C=t(4493);var v=t(2869);var R=t(3342);var d=t(
5324);var D=t(8850);var m=t(8514);function s(o,a){return(0,D.EI)({diagnostics:[(0,v.z3)(o,a)]})}async function e(o){const{root:a,cwd:_,settings:f}=o;const{archive:M,"build-dir":n,"junit-file":r}=f;if(!M)
return s("bad-usage","pack needs archive, the file to write.");const c=(0,u.oD)(_,n);const E=(0,C.D)(c)??(0,u.ZD)(o,c);if(E)return s("bad-build",E.about(`build-dir ${(0,d.TL)(n)}`));const O=await(0,i.
h$)(a,c,await(0,h.L)(c));const g=(0,u.oD)(_,M);const I=await(0,m.FJ)(g,{name:i.h1,text:`${JSON.stringify(O,void 0,2)}
`},c,(0,P.A)(c,r&&(0,u.oD)(_,r)));return I instanceof R.HR?s("write-failed",I.about(`archive ${(0,d.TL)(M)}`)):(0,D.EI)({notes:[`Packed ${n} into ${g} (${(I/2**20).toFixed(1)} MiB).`]})}}),4493:(function(T,l,t){
t.d(l,{D:function(){return R},H:function(){return m}});var u=t(6760);var P=t.n(u);var h=t(5481);var i=t(3342);var C=t(5324);var v=t(1650);function R(s){if(!v.aq.isFolder(s)){return new i.HR("the folde\
r does not exist. Configure and build first, or name another folder in build-dir")}if(v.aq.isFile(P().join(s,"CTestTestfile.cmake")))return void 0;return new i.HR("it has no tests. Configure a project\
 whose top CMakeLists.txt calls enable_testing()")}function d(s){const e=(0,h.I)(v.aq.read(P().join(s,"CMakeCache.txt"))??"");const o=/Multi-Config|Visual Studio|Xcode/.test(e.get("CMAKE_GENERATOR")??
"");return o?e.get("CMAKE_CONFIGURATION_TYPES")?.split(";")??[]:[]}async function D(s,e){const o=e.hasConfiguration?[]:d(s.build);const a=new Map;for(const n of o){const r=await s.list([...e.passed,"-\
C",n]);a.set(n,r instanceof i.HR?Infinity:r.filter(({program:c})=>!c).length)}const _=Math.min(...a.values());const[f,...M]=o.filter(n=>a.get(n)===_);if(f===void 0)return[];if(M.length===0)return["-C",
f];return new i.HR(`it is not clear which of ${(0,C.KE)([f,...M])} to test. Name one in ctest-args, as in "-C ${f}"`)}async function m(s,e){const o=await D(s,e);if(o instanceof i.HR)return o;const a=[
...e.passed,...o];const _=await s.list(a);if(_ instanceof i.HR)return _;if(_.length===0){return new i.HR(`it has no tests${e.hasFilter?" that ctest-args selects":""}`)}if(e.needsEnabledTest&&_.every(({
isDisabled:f})=>f)){return new i.HR("all its tests are disabled")}return{tests:_,args:a,isFiltered:e.hasFilter,hasOwnSpec:e.hasSpec||await s.hasOwnSpec(_,a)}}}),8655:(function(T,l,t){t.d(l,{DW:function(){
return s},QD:function(){return f},W:function(){return M},hV:function(){return o},nM:function(){return _},v$:function(){return a},zd:function(){return e}});var u=t(7598);var P=t.n(u);var h=t(3024);var i=t.
n(h);var C=t(8161);var v=t.n(C);var R=t(6760);var d=t.n(R);var D=t(1650);function m(){return[process.env.RUNNER_TEMP].find(n=>n&&i().existsSync(n))??v().tmpdir()}function s(){return i().mkdtempSync(d().
join(m(),"cmake-rig-"))}function e(n){const r=process.getuid?.();const c=(0,u.createHash)("sha256").update(JSON.stringify([r,n])).digest("hex");const E=d().join(m(),`cmake-rig-${c.slice(0,16)}`);const O=s();
o(O,n);(0,D.CD)(()=>{i().renameSync(O,E)});const g=i().lstatSync(E,{throwIfNoEntry:false});const I=g?.isDirectory()&&(r===void 0||g.uid===r);if(!I||Object.entries(n).some(([A,L])=>D.aq.read(d().join(E,
A))!==L)){return O}a(O);return E}function o(n,r,c=420){i().mkdirSync(n,{recursive:true});for(const[E,O]of Object.entries(r)){i().writeFileSync(d().join(n,E),O,{mode:c})}}function a(n){i().rmSync(n,{recursive:true,
force:true})}function _(n){(0,D.CD)(()=>{i().unlinkSync(n)})}function f(n,r){i().mkdirSync(n,{recursive:true});return i().mkdtempSync(d().join(n,r))}function M(n,r){i().renameSync(n,r)}})};;
