"use strict";exports.id=902;exports.ids=[902];exports.modules={5962:(function(C,R,t){t.d(R,{f:function(){return e},t:function(){return P}});var D=t(2869);var c=t(3342);var g=t(578);var _=t(4756);var m=t(6877);const M=[
"flakyFailure","rerunFailure"];const f=["disabled","notrun"];function u(n){return s=>n.flatMap(({attributes:i})=>i.name===_.H3+s?i.value??"":[])}function o({attributes:{time:n=""}}){const s=n.trim()===
""?NaN:Number(n);return s>=0&&s<Infinity?s:NaN}function r(n,s){return{reason:s?.attributes.message??"",seconds:o(n),output:(0,m._z)(n,"system-out")?.text??""}}function a(n){const{name:s="",classname:i=s,
status:E="",file:h,line:$}=n.attributes;const l=["failed","lost","skipped"].find(p=>(0,m._z)(n,_.wK[p]));const O=n.children.filter(p=>M.includes(p.name));const T=u((0,m._z)(n,"properties")?.children??
[]);return{...r(n,l&&(0,m._z)(n,_.wK[l])),name:s,id:i,outcome:l??(f.includes(E)?"skipped":"passed"),failedAttempts:O.map(p=>r(p,p)),place:h===void 0?void 0:{file:h,line:Number($)||void 0},cause:T("cau\
se")[0],command:T("command")[0],gpusNeeded:Number(T("gpus-needed")[0])||void 0}}async function e(n,s){const i=[];const E=await(0,m.cl)(n,["testcase","property"],h=>{if(h.name==="property")i.push(h);else if(h.
attributes.classname!==_.ZG)s(a(h))});return E??u(i)}function d(n){const s=D.Lp.find(i=>n.startsWith(`${i}: `));return s?{code:s,message:n.slice(s.length+2)}:{code:"bad-report",message:n}}async function P(n){
const s=[];const i=await e(n,O=>s.push({...O,seconds:O.seconds||0}));if(i instanceof c.HR)return i;const E=O=>i(O)[0]??"";const h=O=>Number(E(O))||0;const $={index:h("shard"),count:h("shards")};const l=$.
index>=1&&$.index<=$.count&&$.count<=g.b.shards;if(!E("split")||i("split").length>1||!l){return new c.HR("it is not the JUnit report of one shard, as `cmake-rig test` writes it")}if(s.length!==h("test\
s")){return new c.HR(`it has ${s.length} of its ${h("tests")} results, so it was changed after the run`)}return{provenance:{commit:E("commit"),changes:E("changes"),files:E("files"),configuration:E("co\
nfiguration"),options:E("options"),filters:E("filters")},split:E("split"),packedSplit:i("packed-split").join(""),shard:$,isMerged:E("merged")==="true",gpus:h("gpus"),mostGpus:h("most-gpus"),seconds:h(
"seconds"),errors:i("error"),warnings:i("warning").map(d),results:s}}}),4254:(function(C,R,t){t.d(R,{U:function(){return $}});var D=t(3024);var c=t.n(D);var g=t(6760);var _=t.n(g);var m=t(2869);var M=t(
3342);var f=t(5324);var u=t(1650);var o=t(4756);var r=t(8406);var a=t(6877);const e=32e3;const d=500;function P(l,O){const T=l.filter(([,p])=>p!==void 0).map(([p,A])=>`${O}  <property${(0,a.$v)({name:o.
H3+p,value:(0,f.ml)(String(A),e)})}/>
`);return T.length>0?`${O}<properties>
${T.join("")}${O}</properties>
`:""}const n=l=>`<system-out>${(0,a.X)(l)}</system-out>`;function s({outcome:l,reason:O,output:T}){const p=o.wK[l];if(!p)return[];const A=`<${p}${(0,a.$v)({message:O})}`;return[l==="skipped"?`${A}/>`:
`${A}>${(0,a.X)((0,r.pJ)(T))}</${p}>`]}function i(l){const{name:O,id:T,outcome:p,seconds:A,output:L,place:U,failedAttempts:K,cause:W,command:v,gpusNeeded:I}=l;const B=p==="passed"?"flakyFailure":"reru\
nFailure";const y=j=>`<${B}${(0,a.$v)({message:j.reason,time:j.seconds.toFixed(3)})}>${n(j.output)}</${B}>`;const F=[...s(l),...K.map(y),n(L)];const S=(0,a.$v)({name:(0,f.ml)(O,e),classname:T,time:Number(
A.toFixed(3)),file:U?.file,line:U?.line});const x=v&&v.length<=e?v:void 0;const N=P([["cause",W],["command",x],["gpus-needed",I]],"    ");return`  <testcase${S}>
${N}${F.map(j=>`    ${j}
`).join("")}  </testcase>
`}function E(l,O){const T=(0,a.$v)({name:`cmake-rig error ${O+1}`,classname:o.ZG,time:0});const p=(0,f.ml)(l,e);return`  <testcase${T}>
    <error${(0,a.$v)({message:p})}/>
  </testcase>
`}function h(l){const{provenance:O,shard:T,results:p,errors:A}=l;const L=v=>p.filter(I=>I.outcome===v).length;const U=(0,a.$v)({name:(0,o.Az)(T),tests:p.length+A.length,failures:L("failed"),errors:L("\
lost")+A.length,skipped:L("skipped"),time:p.reduce((v,I)=>v+I.seconds,0).toFixed(3)});const K=l.packedSplit.match(new RegExp(`.{1,${e}}`,"g"))??[];const W=[["split",l.split],...Object.entries(O),["sha\
rd",T.index],["shards",T.count],["merged",l.isMerged?"true":void 0],["tests",p.length],["gpus",l.gpus],["most-gpus",l.mostGpus],["seconds",l.seconds.toFixed(3)],...A.map(v=>["error",v]),...l.warnings.
map(({code:v,message:I})=>["warning",`${v}: ${I}`]),...K.map(v=>["packed-split",v])];return`<?xml version="1.0" encoding="UTF-8"?>
<testsuite${U}>
${P(W,"  ")}`}function $(l,O){const T=(0,u.z3)(()=>{c().mkdirSync(_().dirname(l),{recursive:true});c().writeFileSync(l,h(O));for(let p=0;p<O.results.length;p+=d){c().appendFileSync(l,O.results.slice(p,
p+d).map(i).join(""))}c().appendFileSync(l,`${O.errors.map(E).join("")}</testsuite>
`)});return T instanceof M.HR?(0,m.z3)("write-failed",T.about("junit-file")):void 0}}),4756:(function(C,R,t){t.d(R,{Az:function(){return _},H3:function(){return D},ZG:function(){return c},wK:function(){
return g}});const D="cmake-rig.";const c=`${D}run`;const g={passed:void 0,skipped:"skipped",failed:"failure",lost:"error"};function _({index:m,count:M}){return`shard-${m}-of-${M}`}}),3840:(function(C,R,t){
t.d(R,{AB:function(){return o},ne:function(){return a},vq:function(){return r}});var D=t(2869);var c=t(3342);var g=t(1650);var _=t(5962);var m=t(4254);var M=t(4756);var f=t(8655);const u="This report \
is out of date. A later run began, and did not get as far as its own report.";async function o(e){if(!g.aq.isFile(e))return new c.HR("there is no such file");const d=await(0,_.t)(e);if(d instanceof c.
HR)return d;return{...d,errors:d.errors.filter(P=>P!==u)}}function r(e){const d=g.aq.isFile(e)?(0,g.CD)(()=>(0,g.H6)(e,1e3)):void 0;return d?.includes(`name="${M.H3}split"`)??false}async function a(e,d){
if(!r(e)||!d&&(0,f.nM)(e))return void 0;const P=await o(e);if(P instanceof c.HR)return void 0;const n=(0,m.U)(e,{...P,errors:[...P.errors,u]});const s="The report of an earlier run is still there. Rem\
ove it, so that it cannot pass for this run.";return n&&new c.g7([(0,D.z3)(n.code,n.message,{hint:s})])}}),7162:(function(C,R,t){t.d(R,{I:function(){return _},t:function(){return m}});var D=t(6760);var c=t.
n(D);var g=t(1650);async function _(M,f){const u=c().resolve(M,f);if(g.aq.isFile(u))return[u];const{globSync:o}=await Promise.all([t.e(6),t.e(382)]).then(t.bind(t,3382));const r={absolute:true,dot:true,
expandDirectories:false};const a=g.aq.isFolder(u)?o("**/*.xml",{...r,cwd:u}):o((0,g.sq)(f),{...r,cwd:M});return a.map(e=>c().normalize(e)).sort()}async function m(M,f){return(await Promise.all(f.map(u=>_(
M,u)))).flat()}}),8406:(function(C,R,t){t.d(R,{$H:function(){return f},C2:function(){return u},Mr:function(){return _},eI:function(){return g},iI:function(){return M},pJ:function(){return o},s8:function(){
return m}});var D=t(968);var c=t(2566);const g={disabled:"Disabled",itself:"It skipped itself"};function _(r,a,e){return{name:(0,c.Gg)(r),id:r.id,outcome:a,reason:e,seconds:0,output:"",failedAttempts:[]}}
function m({outcome:r,failedAttempts:a}){return r==="passed"&&a.length>0}function M({outcome:r}){return r==="failed"||r==="lost"}function f(r){return(0,D.$z)(r,({id:a})=>a)}function u(r,a){return[...new Map(
[...f(r),...f(a)]).values()].flat()}function o(r){return r.slice(-6e3).trimEnd().slice(-3e3).split("\n").slice(-40).join("\n")}}),6877:(function(C,R,t){t.d(R,{$v:function(){return a},X:function(){return o},
_z:function(){return u},cl:function(){return f}});var D=t(2560);var c=t.n(D);var g=t(3342);var _=t(1650);const m=2e5;class M extends Error{}async function f(e,d,P){const n=[];const s=c().parser(true);
s.onopentag=({name:i,attributes:E})=>{if(n.length===0&&!d.includes(i))return;const h={name:i,attributes:E,children:[],text:""};n.at(-1)?.children.push(h);n.push(h)};s.onclosetag=()=>{const i=n.pop();if(i&&
n.length===0)P(i)};s.ontext=s.oncdata=i=>{const E=n.at(-1);if(E)E.text=(E.text+i).slice(-m)};s.onerror=({message:i})=>{throw new M(`it is not XML in UTF-8, or is cut short (${i.split("\n",1).join("")}\
, line ${s.line+1})`)};try{for await(const i of(0,_.w7)(e))s.write(i);s.close();return void 0}catch(i){if(i instanceof M||(0,_.Or)(i))return new g.HR(i.message);throw i}}function u(e,d){return e?.children.
find(P=>P.name===d)}function o(e){return e.replace(/[&<>"]/g,d=>`&#${d.charCodeAt(0)};`).replace(/(?![\t\n\r])\p{Cc}|\p{Cs}|[\ufffe\uffff]/gu,"\uFFFD")}function r(e){return o(e).replace(/[\t\n\r]/g,d=>`\
&#${d.charCodeAt(0)};`)}function a(e){return Object.entries(e).map(([d,P])=>P===void 0?"":` ${d}="${r(String(P))}"`).join("")}}),3866:(function(C,R,t){t.d(R,{NF:function(){return P},sX:function(){return o},
w:function(){return a}});var D=t(6760);var c=t.n(D);var g=t(2869);var _=t(3342);var m=t(5324);var M=t(5552);var f=t(1650);var u=t(6906);const o="CTestTestfile.cmake";const r=["CMakeFiles","Testing","_\
deps"];async function a(n,s){const i=s.preset===void 0?void 0:await(await t.e(156).then(t.bind(t,7156))).readPreset((0,u.g8)(n),s.preset);if(i instanceof _.HR){return new _.g7([(0,g.z3)("bad-usage",i.
about("preset"))])}const E=s["build-dir"]??(i?c().relative(n,i.build)||".":M.PZ);return{folder:c().resolve(n,E),label:`build-dir ${(0,m.TL)(E)}`,preset:i}}const e=n=>f.aq.isFile(c().join(n,"CMakeCache\
.txt"));function d(n){if(f.aq.isFile(c().join(n,o)))return[n];return f.aq.list(n).filter(s=>!r.includes(s)).sort().map(s=>c().join(n,s)).filter(s=>f.aq.realPath(s)===s&&!e(s)).flatMap(s=>d(s))}function P(n){
if(!f.aq.isFolder(n)){return new _.HR("the folder does not exist. Configure and build first, or give another build-dir or a preset")}if(f.aq.isFile(c().join(n,o)))return[n];const s=e(n)?d(f.aq.realPath(
n)):[];return s.length>0?s:new _.HR("it has no tests. Configure a project that calls enable_testing()")}}),8866:(function(C,R,t){t.d(R,{TH:function(){return f},ZP:function(){return M},m7:function(){return m}});
var D=t(5324);var c=t(3589);const g=/0x[\da-f]{6,}|\b[\dA-F]{16}\b|(?<=-byte object )<[^>]*>/g;const _=1e3;const m="--gtest_filter=";function M(u){const o=u?.find(r=>r.startsWith(m))?.slice(m.length);
return o&&!/[*?:-]/.test(o)?o:void 0}function f(u,o){const r=u.replace(g,"\u2026");const a=r===u?void 0:M(o);const e=(0,D.RK)(a?`${r} (${a})`:r);return e.length>_?`${e.slice(0,_)}\u2026 ${(0,c.o)(e,12)}`:
e}}),2566:(function(C,R,t){t.d(R,{Dn:function(){return M},Gg:function(){return m},MI:function(){return f},_S:function(){return _}});var D=t(3342);var c=t(8137);var g=t(8866);function _(u){let o;try{const a=u.
search(/\{\s*"backtraceGraph"/);o=JSON.parse(u.slice(Math.max(0,a)))}catch{return new D.HR("ctest did not list the tests as JSON")}const r=o.backtraceGraph;return(o.tests??[]).map(({name:a,command:e,backtrace:d,
properties:P=[]},n)=>{const s={};for(const E of P)s[E.name]=E.value;const i=(0,g.TH)(a,e);return{number:n+1,name:a,id:i,command:e,properties:s,backtrace:{graph:r,node:d}}})}function m({name:u,part:o}){
return o?`${u} (part ${o.index+1} of ${o.count})`:u}function M({properties:u}){return u.MEASUREMENT?.find(({measurement:o})=>o===c.$)?.value}function f({properties:u,backtrace:o}){const{graph:r,node:a=-1}=o;
const e=[];for(let n=r?.nodes[a];n?.line;n=r?.nodes[n.parent??-1]){if(/^(?:include|add_subdirectory)$/i.test(r?.commands[n.command??-1]??""))break;e.unshift({file:r?.files[n.file]??"",line:n.line})}const[
,d,P]=/^(.+):(\d+)$/.exec(u.DEF_SOURCE_LINE??"")??[];return d?[{file:d,line:Number(P)},...e]:e}})};;
