"use strict";exports.id=902;exports.ids=[902];exports.modules={5962:(function(A,h,t){t.d(h,{f:function(){return e},t:function(){return D}});var P=t(2869);var c=t(3342);var O=t(578);var f=t(4756);var m=t(6877);const M=[
"flakyFailure","rerunFailure"];const l=["disabled","notrun"];function u(n){return s=>n.flatMap(({attributes:i})=>i.name===f.H3+s?i.value??"":[])}function o({attributes:{time:n=""}}){const s=n.trim()===
""?NaN:Number(n);return s>=0&&s<Infinity?s:NaN}function r(n,s){return{reason:s?.attributes.message??"",seconds:o(n),output:(0,m._z)(n,"system-out")?.text??""}}function a(n){const{name:s="",classname:i=s,
status:E="",file:R,line:$}=n.attributes;const _=["failed","lost","skipped"].find(p=>(0,m._z)(n,f.wK[p]));const g=n.children.filter(p=>M.includes(p.name));const T=u((0,m._z)(n,"properties")?.children??
[]);return{...r(n,_&&(0,m._z)(n,f.wK[_])),name:s,id:i,outcome:_??(l.includes(E)?"skipped":"passed"),failedAttempts:g.map(p=>r(p,p)),place:R===void 0?void 0:{file:R,line:Number($)||void 0},cause:T("cau\
se")[0],command:T("command")[0],gpusNeeded:Number(T("gpus-needed")[0])||void 0}}async function e(n,s){const i=[];const E=await(0,m.cl)(n,["testcase","property"],R=>{if(R.name==="property")i.push(R);else if(R.
attributes.classname!==f.ZG)s(a(R))});return E??u(i)}function d(n){const s=P.Lp.find(i=>n.startsWith(`${i}: `));return s?{code:s,message:n.slice(s.length+2)}:{code:"bad-report",message:n}}async function D(n){
const s=[];const i=await e(n,g=>s.push({...g,seconds:g.seconds||0}));if(i instanceof c.HR)return i;const E=g=>i(g)[0]??"";const R=g=>Number(E(g))||0;const $={index:R("shard"),count:R("shards")};const _=$.
index>=1&&$.index<=$.count&&$.count<=O.b.shards;if(!E("split")||i("split").length>1||!_){return new c.HR("it is not the JUnit report of one shard, as `cmake-rig test` writes it")}if(s.length!==R("test\
s")){return new c.HR(`it has ${s.length} of its ${R("tests")} results, so it was changed after the run`)}return{provenance:{commit:E("commit"),changes:E("changes"),files:E("files"),configuration:E("co\
nfiguration"),options:E("options"),filters:E("filters")},split:E("split"),packedSplit:i("packed-split").join(""),shard:$,isMerged:E("merged")==="true",gpus:R("gpus"),mostGpus:R("most-gpus"),seconds:R(
"seconds"),errors:i("error"),warnings:i("warning").map(d),results:s}}}),4254:(function(A,h,t){t.d(h,{U:function(){return $}});var P=t(3024);var c=t.n(P);var O=t(6760);var f=t.n(O);var m=t(2869);var M=t(
3342);var l=t(5324);var u=t(1650);var o=t(4756);var r=t(8406);var a=t(6877);const e=32e3;const d=500;function D(_,g){const T=_.filter(([,p])=>p!==void 0).map(([p,C])=>`${g}  <property${(0,a.$v)({name:o.
H3+p,value:(0,l.ml)(String(C),e)})}/>
`);return T.length>0?`${g}<properties>
${T.join("")}${g}</properties>
`:""}const n=_=>`<system-out>${(0,a.X)(_)}</system-out>`;function s({outcome:_,reason:g,output:T}){const p=o.wK[_];if(!p)return[];const C=`<${p}${(0,a.$v)({message:g})}`;return[_==="skipped"?`${C}/>`:
`${C}>${(0,a.X)((0,r.pJ)(T))}</${p}>`]}function i(_){const{name:g,id:T,outcome:p,seconds:C,output:L,place:U,failedAttempts:K,cause:W,command:v,gpusNeeded:I}=_;const B=p==="passed"?"flakyFailure":"reru\
nFailure";const y=j=>`<${B}${(0,a.$v)({message:j.reason,time:j.seconds.toFixed(3)})}>${n(j.output)}</${B}>`;const F=[...s(_),...K.map(y),n(L)];const S=(0,a.$v)({name:(0,l.ml)(g,e),classname:T,time:Number(
C.toFixed(3)),file:U?.file,line:U?.line});const x=v&&v.length<=e?v:void 0;const N=D([["cause",W],["command",x],["gpus-needed",I]],"    ");return`  <testcase${S}>
${N}${F.map(j=>`    ${j}
`).join("")}  </testcase>
`}function E(_,g){const T=(0,a.$v)({name:`cmake-rig error ${g+1}`,classname:o.ZG,time:0});const p=(0,l.ml)(_,e);return`  <testcase${T}>
    <error${(0,a.$v)({message:p})}/>
  </testcase>
`}function R(_){const{provenance:g,shard:T,results:p,errors:C}=_;const L=v=>p.filter(I=>I.outcome===v).length;const U=(0,a.$v)({name:(0,o.Az)(T),tests:p.length+C.length,failures:L("failed"),errors:L("\
lost")+C.length,skipped:L("skipped"),time:p.reduce((v,I)=>v+I.seconds,0).toFixed(3)});const K=_.packedSplit.match(new RegExp(`.{1,${e}}`,"g"))??[];const W=[["split",_.split],...Object.entries(g),["sha\
rd",T.index],["shards",T.count],["merged",_.isMerged?"true":void 0],["tests",p.length],["gpus",_.gpus],["most-gpus",_.mostGpus],["seconds",_.seconds.toFixed(3)],...C.map(v=>["error",v]),..._.warnings.
map(({code:v,message:I})=>["warning",`${v}: ${I}`]),...K.map(v=>["packed-split",v])];return`<?xml version="1.0" encoding="UTF-8"?>
<testsuite${U}>
${D(W,"  ")}`}function $(_,g){const T=(0,u.z3)(()=>{c().mkdirSync(f().dirname(_),{recursive:true});c().writeFileSync(_,R(g));for(let p=0;p<g.results.length;p+=d){c().appendFileSync(_,g.results.slice(p,
p+d).map(i).join(""))}c().appendFileSync(_,`${g.errors.map(E).join("")}</testsuite>
`)});return T instanceof M.HR?(0,m.z3)("write-failed",T.about("junit-file")):void 0}}),4756:(function(A,h,t){t.d(h,{Az:function(){return f},H3:function(){return P},ZG:function(){return c},wK:function(){
return O}});const P="cmake-rig.";const c=`${P}run`;const O={passed:void 0,skipped:"skipped",failed:"failure",lost:"error"};function f({index:m,count:M}){return`shard-${m}-of-${M}`}}),3840:(function(A,h,t){
t.d(h,{AB:function(){return o},ne:function(){return a},vq:function(){return r}});var P=t(2869);var c=t(3342);var O=t(1650);var f=t(5962);var m=t(4254);var M=t(4756);var l=t(8655);const u="This report \
is out of date. A later run began, and did not get as far as its own report.";async function o(e){if(!O.aq.isFile(e))return new c.HR("there is no such file");const d=await(0,f.t)(e);if(d instanceof c.
HR)return d;return{...d,errors:d.errors.filter(D=>D!==u)}}function r(e){const d=O.aq.isFile(e)?(0,O.CD)(()=>(0,O.H6)(e,1e3)):void 0;return d?.includes(`name="${M.H3}split"`)??false}async function a(e,d){
if(!r(e)||!d&&(0,l.nM)(e))return void 0;const D=await o(e);if(D instanceof c.HR)return void 0;const n=(0,m.U)(e,{...D,errors:[...D.errors,u]});const s="The report of an earlier run is still there. Rem\
ove it, so that it cannot pass for this run.";return n&&new c.g7([(0,P.z3)(n.code,n.message,{hint:s})])}}),7162:(function(A,h,t){t.d(h,{I:function(){return f},t:function(){return m}});var P=t(6760);var c=t.
n(P);var O=t(1650);async function f(M,l){const u=c().resolve(M,l);if(O.aq.isFile(u))return[u];const{globSync:o}=await Promise.all([t.e(6),t.e(382)]).then(t.bind(t,3382));const r={absolute:true,dot:true,
expandDirectories:false};const a=O.aq.isFolder(u)?o("**/*.xml",{...r,cwd:u}):o((0,O.sq)(l),{...r,cwd:M});return a.map(e=>c().normalize(e)).sort()}async function m(M,l){return(await Promise.all(l.map(u=>f(
M,u)))).flat()}}),8406:(function(A,h,t){t.d(h,{$H:function(){return l},C2:function(){return u},Mr:function(){return f},eI:function(){return O},iI:function(){return M},pJ:function(){return o},s8:function(){
return m}});var P=t(968);var c=t(2566);const O={disabled:"Disabled",itself:"It skipped itself"};function f(r,a,e){return{name:(0,c.Gg)(r),id:r.id,outcome:a,reason:e,seconds:0,output:"",failedAttempts:[]}}
function m({outcome:r,failedAttempts:a}){return r==="passed"&&a.length>0}function M({outcome:r}){return r==="failed"||r==="lost"}function l(r){return(0,P.$z)(r,({id:a})=>a)}function u(r,a){return[...new Map(
[...l(r),...l(a)]).values()].flat()}function o(r){return r.slice(-6e3).trimEnd().slice(-3e3).split("\n").slice(-40).join("\n")}}),6877:(function(A,h,t){t.d(h,{$v:function(){return a},X:function(){return o},
_z:function(){return u},cl:function(){return l}});var P=t(2560);var c=t.n(P);var O=t(3342);var f=t(1650);const m=2e5;class M extends Error{}async function l(e,d,D){const n=[];const s=c().parser(true);
s.onopentag=({name:i,attributes:E})=>{if(n.length===0&&!d.includes(i))return;const R={name:i,attributes:E,children:[],text:""};n.at(-1)?.children.push(R);n.push(R)};s.onclosetag=()=>{const i=n.pop();if(i&&
n.length===0)D(i)};s.ontext=s.oncdata=i=>{const E=n.at(-1);if(E)E.text=(E.text+i).slice(-m)};s.onerror=({message:i})=>{throw new M(`it is not XML in UTF-8, or is cut short (${i.split("\n",1).join("")}\
, line ${s.line+1})`)};try{for await(const i of(0,f.w7)(e))s.write(i);s.close();return void 0}catch(i){if(i instanceof M||(0,f.Or)(i))return new O.HR(i.message);throw i}}function u(e,d){return e?.children.
find(D=>D.name===d)}function o(e){return e.replace(/[&<>"]/g,d=>`&#${d.charCodeAt(0)};`).replace(/(?![\t\n\r])\p{Cc}|\p{Cs}|[\ufffe\uffff]/gu,"\uFFFD")}function r(e){return o(e).replace(/[\t\n\r]/g,d=>`\
&#${d.charCodeAt(0)};`)}function a(e){return Object.entries(e).map(([d,D])=>D===void 0?"":` ${d}="${r(String(D))}"`).join("")}}),3866:(function(A,h,t){t.d(h,{NF:function(){return D},sX:function(){return o},
w:function(){return a}});var P=t(6760);var c=t.n(P);var O=t(2869);var f=t(3342);var m=t(5324);var M=t(5552);var l=t(1650);var u=t(6906);const o="CTestTestfile.cmake";const r=["CMakeFiles","Testing","_\
deps"];async function a(n,s){const i=s.preset===void 0?void 0:await(await t.e(156).then(t.bind(t,7156))).readPreset((0,u.g8)(n),s.preset);if(i instanceof f.HR){return new f.g7([(0,O.z3)("bad-usage",i.
about("preset"))])}const E=s["build-dir"]??(i?c().relative(n,i.build)||".":M.PZ);return{folder:c().resolve(n,E),label:`build-dir ${(0,m.TL)(E)}`,preset:i}}const e=n=>l.aq.isFile(c().join(n,"CMakeCache\
.txt"));function d(n){if(l.aq.isFile(c().join(n,o)))return[n];return l.aq.list(n).filter(s=>!r.includes(s)).sort().map(s=>c().join(n,s)).filter(s=>l.aq.realPath(s)===s&&!e(s)).flatMap(s=>d(s))}function D(n){
if(!l.aq.isFolder(n)){return new f.HR("the folder does not exist. Configure and build first, or give another build-dir or a preset")}if(l.aq.isFile(c().join(n,o)))return[n];const s=e(n)?d(l.aq.realPath(
n)):[];return s.length>0?s:new f.HR("it has no tests. Configure a project that calls enable_testing()")}}),8866:(function(A,h,t){t.d(h,{TH:function(){return l},ZP:function(){return M},m7:function(){return m}});
var P=t(5324);var c=t(3589);const O=/0x[\da-f]{6,}|\b[\dA-F]{16}\b|(?<=-byte object )<[^>]*>/g;const f=1e3;const m="--gtest_filter=";function M(u){const o=u?.find(r=>r.startsWith(m))?.slice(m.length);
return o&&!/[*?:-]/.test(o)?o:void 0}function l(u,o){const r=u.replace(O,"\u2026");const a=r===u?void 0:M(o);const e=(0,P.RK)(a?`${r} (${a})`:r);return e.length>f?`${e.slice(0,f)}\u2026 ${(0,c.o)(e,12)}`:
e}}),2566:(function(A,h,t){t.d(h,{Dn:function(){return M},Gg:function(){return m},MI:function(){return l},_S:function(){return f}});var P=t(3342);var c=t(8137);var O=t(8866);function f(u){let o;try{const a=u.
search(/\{\s*"backtraceGraph"/);o=JSON.parse(u.slice(Math.max(0,a)))}catch{return new P.HR("ctest did not list the tests as JSON")}const r=o.backtraceGraph;return(o.tests??[]).map(({name:a,command:e,backtrace:d,
properties:D=[]},n)=>{const s={};for(const E of D)s[E.name]=E.value;const i=(0,O.TH)(a,e);return{number:n+1,name:a,id:i,command:e,properties:s,backtrace:{graph:r,node:d}}})}function m({name:u,part:o}){
return o?`${u} (part ${o.index+1} of ${o.count})`:u}function M({properties:u}){return u.MEASUREMENT?.find(({measurement:o})=>o===c.$)?.value}function l({properties:u,backtrace:o}){const{graph:r,node:a=-1}=o;
const e=[];for(let n=r?.nodes[a];n?.line;n=r?.nodes[n.parent??-1]){if(/^(?:include|add_subdirectory)$/i.test(r?.commands[n.command??-1]??""))break;e.unshift({file:r?.files[n.file]??"",line:n.line})}const[
,d,D]=/^(.+):(\d+)$/.exec(u.DEF_SOURCE_LINE??"")??[];return d?[{file:d,line:Number(D)},...e]:e}}),3589:(function(A,h,t){t.d(h,{o:function(){return O}});var P=t(7598);var c=t.n(P);function O(f,m){return(0,
P.createHash)("sha256").update(f).digest("hex").slice(0,m)}})};;
