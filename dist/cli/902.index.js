"use strict";exports.id=902;exports.ids=[902];exports.modules={5962:(function(C,h,t){t.d(h,{f:function(){return i},t:function(){return R}});var D=t(2869);var d=t(3342);var P=t(578);var f=t(4756);var E=t(6877);const O=[
"flakyFailure","rerunFailure"];const _=["disabled","notrun"];function u(n){return s=>n.flatMap(({attributes:e})=>e.name===f.H3+s?e.value??"":[])}function o({attributes:{time:n=""}}){const s=n.trim()===
""?NaN:Number(n);return s>=0&&s<Infinity?s:NaN}function r(n,s){return{reason:s?.attributes.message??"",seconds:o(n),output:(0,E._z)(n,"system-out")?.text??""}}function a(n){const{name:s="",classname:e=s,
status:c="",file:M,line:$}=n.attributes;const l=["failed","lost","skipped"].find(p=>(0,E._z)(n,f.wK[p]));const m=n.children.filter(p=>O.includes(p.name));const T=u((0,E._z)(n,"properties")?.children??
[]);return{...r(n,l&&(0,E._z)(n,f.wK[l])),name:s,id:e,outcome:l??(_.includes(c)?"skipped":"passed"),failedAttempts:m.map(p=>r(p,p)),place:M===void 0?void 0:{file:M,line:Number($)||void 0},cause:T("cau\
se")[0],command:T("command")[0],gpusNeeded:Number(T("gpus-needed")[0])||void 0}}async function i(n,s){const e=[];const c=await(0,E.cl)(n,["testcase","property"],M=>{if(M.name==="property")e.push(M);else if(M.
attributes.classname!==f.ZG)s(a(M))});return c??u(e)}function g(n){const s=D.Lp.find(e=>n.startsWith(`${e}: `));return s?{code:s,message:n.slice(s.length+2)}:{code:"bad-report",message:n}}async function R(n){
const s=[];const e=await i(n,m=>s.push({...m,seconds:m.seconds||0}));if(e instanceof d.HR)return e;const c=m=>e(m)[0]??"";const M=m=>Number(c(m))||0;const $={index:M("shard"),count:M("shards")};const l=$.
index>=1&&$.index<=$.count&&$.count<=P.b.shards;if(!c("split")||e("split").length>1||!l){return new d.HR("it is not the JUnit report of one shard, as `cmake-rig test` writes it")}if(s.length!==M("test\
s")){return new d.HR(`it has ${s.length} of its ${M("tests")} results, so it was changed after the run`)}return{provenance:{commit:c("commit"),changes:c("changes"),files:c("files"),configuration:c("co\
nfiguration"),options:c("options"),filters:c("filters")},split:c("split"),packedSplit:e("packed-split").join(""),shard:$,isMerged:c("merged")==="true",gpus:M("gpus"),mostGpus:M("most-gpus"),seconds:M(
"seconds"),errors:e("error"),warnings:e("warning").map(g),results:s}}}),4254:(function(C,h,t){t.d(h,{U:function(){return $}});var D=t(3024);var d=t.n(D);var P=t(6760);var f=t.n(P);var E=t(2869);var O=t(
3342);var _=t(5324);var u=t(1650);var o=t(4756);var r=t(8406);var a=t(6877);const i=32e3;const g=500;function R(l,m){const T=l.filter(([,p])=>p!==void 0).map(([p,A])=>`${m}  <property${(0,a.$v)({name:o.
H3+p,value:(0,_.ml)(String(A),i)})}/>
`);return T.length>0?`${m}<properties>
${T.join("")}${m}</properties>
`:""}const n=l=>`<system-out>${(0,a.X)(l)}</system-out>`;function s({outcome:l,reason:m,output:T}){const p=o.wK[l];if(!p)return[];const A=`<${p}${(0,a.$v)({message:m})}`;return[l==="skipped"?`${A}/>`:
`${A}>${(0,a.X)((0,r.pJ)(T))}</${p}>`]}function e(l){const{name:m,id:T,outcome:p,seconds:A,output:L,place:U,failedAttempts:K,cause:B,command:v,gpusNeeded:I}=l;const W=p==="passed"?"flakyFailure":"reru\
nFailure";const y=j=>`<${W}${(0,a.$v)({message:j.reason,time:j.seconds.toFixed(3)})}>${n(j.output)}</${W}>`;const S=[...s(l),...K.map(y),n(L)];const F=(0,a.$v)({name:(0,_.ml)(m,i),classname:T,time:Number(
A.toFixed(3)),file:U?.file,line:U?.line});const x=v&&v.length<=i?v:void 0;const N=R([["cause",B],["command",x],["gpus-needed",I]],"    ");return`  <testcase${F}>
${N}${S.map(j=>`    ${j}
`).join("")}  </testcase>
`}function c(l,m){const T=(0,a.$v)({name:`cmake-rig error ${m+1}`,classname:o.ZG,time:0});const p=(0,_.ml)(l,i);return`  <testcase${T}>
    <error${(0,a.$v)({message:p})}/>
  </testcase>
`}function M(l){const{provenance:m,shard:T,results:p,errors:A}=l;const L=v=>p.filter(I=>I.outcome===v).length;const U=(0,a.$v)({name:(0,o.Az)(T),tests:p.length+A.length,failures:L("failed"),errors:L("\
lost")+A.length,skipped:L("skipped"),time:p.reduce((v,I)=>v+I.seconds,0).toFixed(3)});const K=l.packedSplit.match(new RegExp(`.{1,${i}}`,"g"))??[];const B=[["split",l.split],...Object.entries(m),["sha\
rd",T.index],["shards",T.count],["merged",l.isMerged?"true":void 0],["tests",p.length],["gpus",l.gpus],["most-gpus",l.mostGpus],["seconds",l.seconds.toFixed(3)],...A.map(v=>["error",v]),...l.warnings.
map(({code:v,message:I})=>["warning",`${v}: ${I}`]),...K.map(v=>["packed-split",v])];return`<?xml version="1.0" encoding="UTF-8"?>
<testsuite${U}>
${R(B,"  ")}`}function $(l,m){const T=(0,u.z3)(()=>{d().mkdirSync(f().dirname(l),{recursive:true});d().writeFileSync(l,M(m));for(let p=0;p<m.results.length;p+=g){d().appendFileSync(l,m.results.slice(p,
p+g).map(e).join(""))}d().appendFileSync(l,`${m.errors.map(c).join("")}</testsuite>
`)});return T instanceof O.HR?(0,E.z3)("write-failed",T.about("junit-file")):void 0}}),4756:(function(C,h,t){t.d(h,{Az:function(){return f},H3:function(){return D},ZG:function(){return d},wK:function(){
return P}});const D="cmake-rig.";const d=`${D}run`;const P={passed:void 0,skipped:"skipped",failed:"failure",lost:"error"};function f({index:E,count:O}){return`shard-${E}-of-${O}`}}),3840:(function(C,h,t){
t.d(h,{AB:function(){return r},ne:function(){return R},vq:function(){return a}});var D=t(3024);var d=t.n(D);var P=t(2869);var f=t(3342);var E=t(1650);var O=t(5962);var _=t(4254);var u=t(4756);const o="\
This report is out of date. A later run began, and did not get as far as its own report.";async function r(n){if(!E.aq.isFile(n))return new f.HR("there is no such file");const s=await(0,O.t)(n);if(s instanceof
f.HR)return s;return{...s,errors:s.errors.filter(e=>e!==o)}}function a(n){const s=E.aq.isFile(n)?(0,E.CD)(()=>i(n)):void 0;return s?.includes(`name="${u.H3}split"`)??false}function i(n){const[s,e]=[d().
openSync(n,"r"),Buffer.alloc(1e3)];const c=d().readSync(s,e);d().closeSync(s);return e.toString("utf8",0,c)}function g(n){const s=(0,E.z3)(()=>{d().unlinkSync(n)});return!(s instanceof f.HR)}async function R(n,s){
if(!a(n)||!s&&g(n))return void 0;const e=await r(n);if(e instanceof f.HR)return void 0;const c=(0,_.U)(n,{...e,errors:[...e.errors,o]});const M="The report of an earlier run is still there. Remove it,\
 so that it cannot pass for this run.";return c&&new f.g7([(0,P.z3)(c.code,c.message,{hint:M})])}}),7162:(function(C,h,t){t.d(h,{I:function(){return f},t:function(){return E}});var D=t(6760);var d=t.n(
D);var P=t(1650);async function f(O,_){const u=d().resolve(O,_);if(P.aq.isFile(u))return[u];const{globSync:o}=await Promise.all([t.e(6),t.e(382)]).then(t.bind(t,3382));const r={absolute:true,dot:true,
expandDirectories:false};const a=P.aq.isFolder(u)?o("**/*.xml",{...r,cwd:u}):o((0,P.sq)(_),{...r,cwd:O});return a.map(i=>d().normalize(i)).sort()}async function E(O,_){return(await Promise.all(_.map(u=>f(
O,u)))).flat()}}),8406:(function(C,h,t){t.d(h,{$H:function(){return _},C2:function(){return u},Mr:function(){return f},eI:function(){return P},iI:function(){return O},pJ:function(){return o},s8:function(){
return E}});var D=t(968);var d=t(2566);const P={disabled:"Disabled",itself:"It skipped itself"};function f(r,a,i){return{name:(0,d.Gg)(r),id:r.id,outcome:a,reason:i,seconds:0,output:"",failedAttempts:[]}}
function E({outcome:r,failedAttempts:a}){return r==="passed"&&a.length>0}function O({outcome:r}){return r==="failed"||r==="lost"}function _(r){return(0,D.$z)(r,({id:a})=>a)}function u(r,a){return[...new Map(
[..._(r),..._(a)]).values()].flat()}function o(r){return r.slice(-6e3).trimEnd().slice(-3e3).split("\n").slice(-40).join("\n")}}),6877:(function(C,h,t){t.d(h,{$v:function(){return a},X:function(){return o},
_z:function(){return u},cl:function(){return _}});var D=t(2560);var d=t.n(D);var P=t(3342);var f=t(1650);const E=2e5;class O extends Error{}async function _(i,g,R){const n=[];const s=d().parser(true);
s.onopentag=({name:e,attributes:c})=>{if(n.length===0&&!g.includes(e))return;const M={name:e,attributes:c,children:[],text:""};n.at(-1)?.children.push(M);n.push(M)};s.onclosetag=()=>{const e=n.pop();if(e&&
n.length===0)R(e)};s.ontext=s.oncdata=e=>{const c=n.at(-1);if(c)c.text=(c.text+e).slice(-E)};s.onerror=({message:e})=>{throw new O(`it is not XML in UTF-8, or is cut short (${e.split("\n",1).join("")}\
, line ${s.line+1})`)};try{for await(const e of(0,f.w7)(i))s.write(e);s.close();return void 0}catch(e){if(e instanceof O||(0,f.Or)(e))return new P.HR(e.message);throw e}}function u(i,g){return i?.children.
find(R=>R.name===g)}function o(i){return i.replace(/[&<>"]/g,g=>`&#${g.charCodeAt(0)};`).replace(/(?![\t\n\r])\p{Cc}|\p{Cs}|[\ufffe\uffff]/gu,"\uFFFD")}function r(i){return o(i).replace(/[\t\n\r]/g,g=>`\
&#${g.charCodeAt(0)};`)}function a(i){return Object.entries(i).map(([g,R])=>R===void 0?"":` ${g}="${r(String(R))}"`).join("")}}),3866:(function(C,h,t){t.d(h,{NF:function(){return R},sX:function(){return o},
w:function(){return a}});var D=t(6760);var d=t.n(D);var P=t(2869);var f=t(3342);var E=t(5324);var O=t(5552);var _=t(1650);var u=t(6906);const o="CTestTestfile.cmake";const r=["CMakeFiles","Testing","_\
deps"];async function a(n,s){const e=s.preset===void 0?void 0:await(await t.e(156).then(t.bind(t,7156))).readPreset((0,u.g8)(n),s.preset);if(e instanceof f.HR){return new f.g7([(0,P.z3)("bad-usage",e.
about("preset"))])}const c=s["build-dir"]??(e?d().relative(n,e.build)||".":O.PZ);return{folder:d().resolve(n,c),label:`build-dir ${(0,E.TL)(c)}`,preset:e}}const i=n=>_.aq.isFile(d().join(n,"CMakeCache\
.txt"));function g(n){if(_.aq.isFile(d().join(n,o)))return[n];return _.aq.list(n).filter(s=>!r.includes(s)).sort().map(s=>d().join(n,s)).filter(s=>_.aq.realPath(s)===s&&!i(s)).flatMap(s=>g(s))}function R(n){
if(!_.aq.isFolder(n)){return new f.HR("the folder does not exist. Configure and build first, or name another folder in build-dir")}if(_.aq.isFile(d().join(n,o)))return[n];const s=i(n)?g(_.aq.realPath(
n)):[];return s.length>0?s:new f.HR("it has no tests. Configure a project that calls enable_testing()")}}),8866:(function(C,h,t){t.d(h,{TH:function(){return _},ZP:function(){return O},m7:function(){return E}});
var D=t(5324);var d=t(3589);const P=/0x[\da-f]{6,}|\b[\dA-F]{16}\b|(?<=-byte object )<[^>]*>/g;const f=1e3;const E="--gtest_filter=";function O(u){const o=u?.find(r=>r.startsWith(E))?.slice(E.length);
return o&&!/[*?:-]/.test(o)?o:void 0}function _(u,o){const r=u.replace(P,"\u2026");const a=r===u?void 0:O(o);const i=(0,D.RK)(a?`${r} (${a})`:r);return i.length>f?`${i.slice(0,f)}\u2026 ${(0,d.o)(i,12)}`:
i}}),2566:(function(C,h,t){t.d(h,{Dn:function(){return O},Gg:function(){return E},MI:function(){return _},_S:function(){return f}});var D=t(3342);var d=t(8137);var P=t(8866);function f(u){let o;try{const a=u.
search(/\{\s*"backtraceGraph"/);o=JSON.parse(u.slice(Math.max(0,a)))}catch{return new D.HR("ctest did not list the tests as JSON")}const r=o.backtraceGraph;return(o.tests??[]).map(({name:a,command:i,backtrace:g,
properties:R=[]},n)=>{const s={};for(const c of R)s[c.name]=c.value;const e=(0,P.TH)(a,i);return{number:n+1,name:a,id:e,command:i,properties:s,backtrace:{graph:r,node:g}}})}function E({name:u,part:o}){
return o?`${u} (part ${o.index+1} of ${o.count})`:u}function O({properties:u}){return u.MEASUREMENT?.find(({measurement:o})=>o===d.$)?.value}function _({properties:u,backtrace:o}){const{graph:r,node:a=-1}=o;
const i=[];for(let n=r?.nodes[a];n?.line;n=r?.nodes[n.parent??-1]){if(/^(?:include|add_subdirectory)$/i.test(r?.commands[n.command??-1]??""))break;i.unshift({file:r?.files[n.file]??"",line:n.line})}const[
,g,R]=/^(.+):(\d+)$/.exec(u.DEF_SOURCE_LINE??"")??[];return g?[{file:g,line:Number(R)},...i]:i}})};;
