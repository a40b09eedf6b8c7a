"use strict";exports.id=656;exports.ids=[656];exports.modules={5465:(function(K,x,o){o.d(x,{L:function(){return y},U:function(){return I}});var h=o(6760);var g=o.n(h);var P=o(8211);var T=o(2869);var p=o(3342);var v=o(
8850);var f=o(1650);var d=o(8655);function y(E){const j=(0,f.z3)(()=>{(0,d.hV)(g().dirname(E),{})});return j instanceof p.HR?new p.g7([(0,T.z3)("write-failed",j.about("junit-file"))]):void 0}function I(E,j){
const c=(0,f.z3)(()=>{(0,d.hV)(g().dirname(E),{[g().basename(E)]:(0,P.aW)(j)})});return c instanceof p.HR?(0,v.EI)({diagnostics:[(0,T.z3)("write-failed",c.about("junit-file"))]}):(0,v.EI)({notes:[`JUn\
it report: ${E}`]})}}),656:(function(K,x,o){o.d(x,{S:function(){return L},B:function(){return U},mergeReports:function(){return u}});var h=o(6760);var g=o.n(h);var P=o(968);var T=o(8211);var p=o(5324);
var v=o(415);;const f={skipped:0,passed:1,lost:3,failed:4};function d(s){return s.reduce((n,r)=>Math.max(n,(0,v.s8)(r)?2:f[r.outcome]),0)}function y(s){const n=new Map;for(const{results:r}of s){for(const[
e,t]of(0,v.nG)(r)){const i=n.get(e);if(!i||d(t)>d(i))n.set(e,t)}}return[...n.values()].flat()}function I(s){const n=[...(0,P.$z)(s,({split:i,shard:a})=>`${i} ${a.count}`).values()];if(n.length>1){const i=n.
map(a=>(0,p.KE)(a.map(({file:M})=>M),3));return`The reports come from ${n.length} different splits, so some tests may have run in no shard: ${(0,p.KE)(i.map(a=>`(${a})`),5)}.`}const r=s[0]?.shard.count??
0;const e=new Set(s.map(({shard:i})=>i.index));const t=Array.from({length:r},(i,a)=>a+1).filter(i=>!e.has(i));if(t.length===0)return void 0;return`The run has ${(0,p.hS)(r,"shard")}, but there is no r\
eport of shard ${(0,p.KE)(t.map(String))}.`}var E=o(3401);var j=o(2869);var c=o(3342);var l=o(8850);var $=o(5828);var A=o(5465);;const m="Give every shard the same build, ctest-args, gpus-per-test and\
 timings, and keep the reports of other runs elsewhere.";async function O(s,n,r){const e=[];const t=n.flatMap(a=>{const M=(0,E.I)(s,a).filter(D=>D!==r);if(M.length===0){e.push((0,j.z3)("tests-lost",`T\
here is no JUnit report at ${(0,p.TL)(a)}, so nothing shows that tests ran.`))}return M});const i=[];for(const a of(0,P.Am)(t)){const[M,D]=[g().relative(s,a),await(0,T.ts)(a)];if(D instanceof c.HR)e.push(
(0,j.z3)("bad-report",D.about(M)));else i.push({...D,file:M})}return{reports:i,problems:e}}async function L(s,n,r){const{reports:e,problems:t}=await O(s,n,r);const i=I(e);const a=(0,P.Am)(e.map(({split:D})=>D)).
length>1?m:void 0;const M=[...t,...i?[(0,j.z3)("tests-lost",i,{hint:a})]:[],...e.flatMap(({file:D,errors:_})=>_.map(R=>(0,j.z3)("bad-build",`${D}: ${R}`)))];return{reports:e,results:y(e),diagnostics:M}}
function U(s){return s.reduce((n,{gpus:r,seconds:e})=>n+r*e,0)}function W(s){const n=Math.max(...s.map(({seconds:e})=>e));const r=U(s);return`The longest shard took ${(0,p.p0)(n)}.${r>0?` GPU time use\
d: ${(0,p.p0)(r)}.`:""}`}async function u({cwd:s,settings:n}){const r=n.reports.length>0?n.reports:[g().join(n["build-dir"],"junit")];const e=n["junit-file"]&&g().resolve(s,n["junit-file"]);const{reports:t,
results:i,diagnostics:a}=await L(s,r,e);const[M]=t;if(!M)return{report:(0,l.EI)({diagnostics:a})};const D={split:M.split,shard:{index:1,count:1},gpus:Math.max(...t.map(({gpus:R})=>R)),seconds:t.reduce(
(R,{seconds:S})=>R+S,0),errors:a.map(({message:R})=>R),results:i};const _=[(0,$.L)(`Tests of ${(0,p.hS)(t.length,"shard")}`,i),(0,l.EI)({diagnostics:a,notes:[W(t)]}),...e?[(0,A.U)(e,D)]:[]];return{report:(0,
l.kg)(_),junitFile:e}}}),8211:(function(K,x,o){o.d(x,{aW:function(){return m},fK:function(){return U},ts:function(){return W},Az:function(){return $}});var h=o(3342);var g=o(578);var P=o(2560);var T=o.
n(P);var p=o(1650);;const v=2e5;class f extends Error{}async function d(u,s,n){const r=[];const e=T().parser(true);e.onopentag=({name:t,attributes:i})=>{if(r.length===0&&!s.includes(t))return;const a={
name:t,attributes:i,children:[],text:""};r.at(-1)?.children.push(a);r.push(a)};e.onclosetag=()=>{const t=r.pop();if(t&&r.length===0)n(t)};e.ontext=e.oncdata=t=>{const i=r.at(-1);if(i)i.text=(i.text+t).
slice(-v)};e.onerror=({message:t})=>{throw new f(`it is not XML, or is cut short (${t.split("\n",1).join("")}, line ${e.line+1})`)};try{for await(const t of(0,p.w7)(u))e.write(t);e.close();return void 0}catch(t){
if(t instanceof f||(0,p.Or)(t))return new h.HR(t.message);throw t}}function y(u,s){return u?.children.find(n=>n.name===s)}function I(u){return u.replace(/[&<>"]/g,s=>`&#${s.charCodeAt(0)};`).replace(/(?![\t\n\r])\p{Cc}|\p{Cs}|[\ufffe\uffff]/gu,
"\uFFFD")}function E(u){return Object.entries(u).map(([s,n])=>n===void 0?"":` ${s}="${I(String(n))}"`).join("")};const j="cmake-rig.";const c={passed:void 0,skipped:"skipped",failed:"failure",lost:"er\
ror"};const l=["flakyFailure","rerunFailure"];function $({index:u,count:s}){return`shard-${u}-of-${s}`}function A({name:u,outcome:s,reason:n,seconds:r,output:e,place:t,failedAttempts:i}){const a=C=>`<\
system-out>${I(C)}</system-out>`;const M=s==="passed"?"flakyFailure":"rerunFailure";const D=C=>`<${M}${E({message:C.reason,time:C.seconds})}>${a(C.output)}</${M}>`;const _=c[s];const R=[..._?[`<${_}${E(
{message:n})}/>`]:[],...i.map(D),a(e)];const S=E({name:u,classname:u,time:Number(r.toFixed(3)),file:t?.file,line:t?.line});return`  <testcase${S}>
${R.map(C=>`    ${C}
`).join("")}  </testcase>
`}function m({split:u,shard:s,gpus:n,seconds:r,errors:e,results:t}){const i=_=>t.filter(R=>R.outcome===_).length;const a=E({name:$(s),tests:t.length,failures:i("failed"),errors:i("lost"),skipped:i("sk\
ipped"),time:t.reduce((_,R)=>_+R.seconds,0).toFixed(3)});const M={split:u,shard:s.index,shards:s.count,tests:t.length,gpus:n,seconds:r.toFixed(3)};const D=[...Object.entries(M),...e.map(_=>["error",_])].
map(([_,R])=>`    <property${E({name:j+_,value:R})}/>
`);return`<?xml version="1.0" encoding="UTF-8"?>
<testsuite${a}>
  <properties>
${D.join("")}  </properties>
${t.map(A).join("")}</testsuite>
`}function O(u,s){const n=Number(u.attributes.time);return{reason:s?.attributes.message??"",seconds:Number.isFinite(n)?n:0,output:y(u,"system-out")?.text??""}}function L(u){const{name:s="",status:n,file:r,
line:e}=u.attributes;const t=["failed","lost","skipped"].find(a=>y(u,c[a]));const i=u.children.filter(a=>l.includes(a.name));return{...O(u,t&&y(u,c[t])),name:s,outcome:t??(n==="disabled"||n==="notrun"?
"skipped":"passed"),failedAttempts:i.map(a=>O(a,a)),place:r===void 0?void 0:{file:r,line:Number(e)||void 0}}}async function U(u,s){const n=[];const r=await d(u,["testcase","property"],e=>{if(e.name===
"testcase")s(L(e));else n.push(e.attributes)});return r??(e=>n.flatMap(t=>t.name===j+e?t.value??"":[]))}async function W(u){const s=[];const n=await U(u,a=>s.push(a));if(n instanceof h.HR)return n;const r=a=>Number(
n(a)[0])||0;const[e,...t]=n("split");const i={index:r("shard"),count:r("shards")};if(!e||t.length>0||!(i.index>=1&&i.index<=i.count&&i.count<=g.b.shards)){return new h.HR("it is not the JUnit report o\
f one shard, as `cmake-rig test` writes it")}if(s.length!==r("tests")){return new h.HR(`it has ${s.length} of its ${r("tests")} results, so it was changed after the run`)}return{split:e,shard:i,gpus:r(
"gpus"),seconds:r("seconds"),errors:n("error"),results:s}}}),3401:(function(K,x,o){o.d(x,{I:function(){return p}});var h=o(6760);var g=o.n(h);var P=o(3382);var T=o(1650);function p(v,f){const d=g().resolve(
v,f);if(T.aq.isFile(d))return[d];const y={absolute:true,dot:true,expandDirectories:false};const I=T.aq.isFolder(d)?(0,P.AZ)("**/*.xml",{...y,cwd:d}):(0,P.AZ)((0,T.sq)(f),{...y,cwd:v});return I.map(E=>g().
normalize(E)).sort()}}),415:(function(K,x,o){o.d(x,{C2:function(){return p},Mr:function(){return g},nG:function(){return T},pJ:function(){return v},s8:function(){return P}});var h=o(968);function g(f,d,y){
return{name:f,outcome:d,reason:y,seconds:0,output:"",failedAttempts:[]}}function P({outcome:f,failedAttempts:d}){return f==="passed"&&d.length>0}function T(f){return(0,h.$z)(f,({name:d})=>d)}function p(f,d){
return[...new Map([...T(f),...T(d)]).values()].flat()}function v(f){return f.slice(-6e3).trimEnd().slice(-3e3).split("\n").slice(-40).join("\n")}}),5828:(function(K,x,o){o.d(x,{L:function(){return j},
s:function(){return E}});var h=o(415);var g=o(2869);var P=o(5324);var T=o(8850);const p=10;function v(c,l){return c.filter($=>$.outcome===l)}function f({name:c,reason:l,output:$,place:A,failedAttempts:m}){
const O=m.length>0?` ${m.length+1} times`:"";const L=`${c} failed${O}: ${l.replace(/\.$/,"")}.`;return(0,g.z3)("test-failed",L,{...A,test:c,output:(0,h.pJ)($)})}function d({name:c,place:l,failedAttempts:$}){
const{reason:A="",output:m=""}=$[0]??{};const O=`${c} passed only at attempt ${$.length+1}. At first it failed: ${A}.`;return(0,g.$e)("test-flaky",O,{...l,test:c,output:(0,h.pJ)(m)})}function y(c){if(c.
length===0)return[];const l=(0,P.KE)(c.map(({name:$,reason:A})=>`${$} (${A})`));return[(0,g.z3)("tests-lost",`There is no result for ${(0,P.hS)(c.length,"test")}: ${l}.`)]}function I(c){const l=(m,O)=>({
title:m,columns:["Test","Why"],rows:v(c,O).map(({name:L,reason:U})=>[L,U])});const $=c.filter(h.s8).map(({name:m,failedAttempts:O})=>[m,String(O.length+1)]);const A=c.filter(({outcome:m,seconds:O})=>m!==
"skipped"&&O>0).sort((m,O)=>O.seconds-m.seconds).slice(0,p).map(({name:m,seconds:O})=>[m,O.toFixed(2)]);return[l("Failed tests","failed"),{title:"Flaky tests",columns:["Test","Attempts"],rows:$},{title:"\
Slowest tests",columns:["Test","Seconds"],rows:A},l("Skipped tests","skipped")].filter(({rows:m})=>m.length>0)}function E(c){const l=A=>v(c,A).length;const $=c.filter(h.s8).length;return[`${l("passed")}\
 passed${$>0?` (${$} of them flaky)`:""}`,`${l("failed")} failed`,`${l("skipped")} skipped`,...l("lost")>0?[`${l("lost")} without a result`]:[]].join(", ")}function j(c,l){return(0,T.EI)({diagnostics:[
...y(v(l,"lost")),...v(l,"failed").map(f),...l.filter(h.s8).map(d)],notes:[`${c}: ${E(l)}.`],listings:I(l)})}})};;
