"use strict";exports.id=656;exports.ids=[656];exports.modules={5465:(function(K,A,s){s.d(A,{U:function(){return D}});var h=s(6760);var v=s.n(h);var P=s(8211);var T=s(2869);var m=s(3342);var O=s(8850);var f=s(1650);
var d=s(8655);function D(_,y){const j=(0,f.z3)(()=>{(0,d.hV)(v().dirname(_),{[v().basename(_)]:(0,P.aW)(y)})});return j instanceof m.HR?(0,O.EI)({diagnostics:[(0,T.z3)("write-failed",j.about("junit-fi\
le"))]}):(0,O.EI)({notes:[`JUnit report: ${_}`]})}}),656:(function(K,A,s){s.d(A,{mergeReports:function(){return C}});var h=s(6760);var v=s.n(h);var P=s(968);var T=s(8211);var m=s(5324);var O=s(415);;const f={
skipped:0,passed:1,lost:3,failed:4};function d($){return $.reduce((n,o)=>Math.max(n,(0,O.s8)(o)?2:f[o.outcome]),0)}function D($){const n=new Map;for(const{results:o}of $){for(const[i,r]of(0,O.nG)(o)){
const e=n.get(i);if(!e||d(r)>d(e))n.set(i,r)}}return[...n.values()].flat()}function _($){const n=[...(0,P.$z)($,({split:e,shard:t})=>`${e} ${t.count}`).values()];if(n.length>1){const e=n.map(t=>(0,m.KE)(
t.map(({file:a})=>a),3));return`The reports come from ${n.length} different splits, so some tests may have run in no shard: ${(0,m.KE)(e.map(t=>`(${t})`),5)}.`}const o=$[0]?.shard.count??0;const i=new Set(
$.map(({shard:e})=>e.index));const r=Array.from({length:o},(e,t)=>t+1).filter(e=>!i.has(e));if(r.length===0)return void 0;return`The run has ${(0,m.hS)(o,"shard")}, but there is no report of shard ${(0,
m.KE)(r.map(String))}.`}var y=s(3401);var j=s(2869);var l=s(3342);var u=s(8850);var g=s(5828);var R=s(5465);;const p="Give every shard the same build, ctest-args, gpus-per-test and timings, and keep t\
he reports of other runs elsewhere.";async function E($,n,o){const i=[];const r=n.flatMap(t=>{const a=(0,y.I)($,t).filter(c=>c!==o);if(a.length===0){i.push((0,j.z3)("tests-lost",`There is no JUnit rep\
ort at ${(0,m.TL)(t)}, so nothing shows that tests ran.`))}return a});const e=[];for(const t of(0,P.Am)(r)){const[a,c]=[v().relative($,t),await(0,T.ts)(t)];if(c instanceof l.HR)i.push((0,j.z3)("bad-re\
port",c.about(a)));else e.push({...c,file:a})}return{reports:e,problems:i}}function L($){const n=Math.max(...$.map(({seconds:i})=>i));const o=$.reduce((i,{gpus:r,seconds:e})=>i+r*e,0);return`The longe\
st shard took ${(0,m.p0)(n)}.${o>0?` GPU time used: ${(0,m.p0)(o)}.`:""}`}async function C({cwd:$,settings:n}){const o=n.reports.length>0?n.reports:[v().join(n["build-dir"],"junit")];const i=n["junit-\
file"]&&v().resolve($,n["junit-file"]);const{reports:r,problems:e}=await E($,o,i);const[t]=r;if(!t)return{report:(0,u.EI)({diagnostics:e})};const a=_(r);const c=[...e,...a?[(0,j.z3)("tests-lost",a,{hint:r.
every(({split:M})=>M===t.split)?void 0:p})]:[],...r.flatMap(({file:M,errors:S})=>S.map(I=>(0,j.z3)("bad-build",`${M}: ${I}`)))];const U=D(r);const W={split:t.split,shard:{index:1,count:1},gpus:Math.max(
...r.map(({gpus:M})=>M)),seconds:r.reduce((M,{seconds:S})=>M+S,0),errors:c.map(({message:M})=>M),results:U};const x=[(0,g.L)(`Tests of ${(0,m.hS)(r.length,"shard")}`,U),(0,u.EI)({diagnostics:c,notes:[
L(r)]}),...i?[(0,R.U)(i,W)]:[]];return{report:(0,u.kg)(x),junitFile:i}}}),8211:(function(K,A,s){s.d(A,{aW:function(){return p},fK:function(){return C},ts:function(){return $},Az:function(){return g}});
var h=s(3342);var v=s(578);var P=s(2560);var T=s.n(P);var m=s(1650);;const O=2e5;class f extends Error{}async function d(n,o,i){const r=[];const e=T().parser(true);e.onopentag=({name:t,attributes:a})=>{
if(r.length===0&&!o.includes(t))return;const c={name:t,attributes:a,children:[],text:""};r.at(-1)?.children.push(c);r.push(c)};e.onclosetag=()=>{const t=r.pop();if(t&&r.length===0)i(t)};e.ontext=e.oncdata=
t=>{const a=r.at(-1);if(a)a.text=(a.text+t).slice(-O)};e.onerror=({message:t})=>{throw new f(`it is not XML, or is cut short (${t.split("\n",1).join("")}, line ${e.line+1})`)};try{for await(const t of(0,
m.w7)(n))e.write(t);e.close();return void 0}catch(t){if(t instanceof f||(0,m.Or)(t))return new h.HR(t.message);throw t}}function D(n,o){return n?.children.find(i=>i.name===o)}function _(n){return n.replace(
/[&<>"]/g,o=>`&#${o.charCodeAt(0)};`).replace(/(?![\t\n\r])\p{Cc}|\p{Cs}|[\ufffe\uffff]/gu,"\uFFFD")}function y(n){return Object.entries(n).map(([o,i])=>i===void 0?"":` ${o}="${_(String(i))}"`).join("")}
;const j="cmake-rig.";const l={passed:void 0,skipped:"skipped",failed:"failure",lost:"error"};const u=["flakyFailure","rerunFailure"];function g({index:n,count:o}){return`shard-${n}-of-${o}`}function R({
name:n,outcome:o,reason:i,seconds:r,output:e,place:t,failedAttempts:a}){const c=I=>`<system-out>${_(I)}</system-out>`;const U=o==="passed"?"flakyFailure":"rerunFailure";const W=I=>`<${U}${y({message:I.
reason,time:I.seconds})}>${c(I.output)}</${U}>`;const x=l[o];const M=[...x?[`<${x}${y({message:i})}/>`]:[],...a.map(W),c(e)];const S=y({name:n,classname:n,time:Number(r.toFixed(3)),file:t?.file,line:t?.
line});return`  <testcase${S}>
${M.map(I=>`    ${I}
`).join("")}  </testcase>
`}function p({split:n,shard:o,gpus:i,seconds:r,errors:e,results:t}){const a=x=>t.filter(M=>M.outcome===x).length;const c=y({name:g(o),tests:t.length,failures:a("failed"),errors:a("lost"),skipped:a("sk\
ipped"),time:t.reduce((x,M)=>x+M.seconds,0).toFixed(3)});const U={split:n,shard:o.index,shards:o.count,tests:t.length,gpus:i,seconds:r.toFixed(3)};const W=[...Object.entries(U),...e.map(x=>["error",x])].
map(([x,M])=>`    <property${y({name:j+x,value:M})}/>
`);return`<?xml version="1.0" encoding="UTF-8"?>
<testsuite${c}>
  <properties>
${W.join("")}  </properties>
${t.map(R).join("")}</testsuite>
`}function E(n,o){return{reason:o?.attributes.message??"",seconds:Number(n.attributes.time)||0,output:D(n,"system-out")?.text??""}}function L(n){const{name:o="",status:i,file:r,line:e}=n.attributes;const t=[
"failed","lost","skipped"].find(c=>D(n,l[c]));const a=n.children.filter(c=>u.includes(c.name));return{...E(n,t&&D(n,l[t])),name:o,outcome:t??(i==="disabled"||i==="notrun"?"skipped":"passed"),failedAttempts:a.
map(c=>E(c,c)),place:r===void 0?void 0:{file:r,line:Number(e)||void 0}}}async function C(n,o){const i=[];const r=await d(n,["testcase","property"],e=>{if(e.name==="testcase")o(L(e));else i.push(e.attributes)});
return r??(e=>i.flatMap(t=>t.name===j+e?t.value??"":[]))}async function $(n){const o=[];const i=await C(n,c=>o.push(c));if(i instanceof h.HR)return i;const r=c=>Number(i(c)[0])||0;const[e,...t]=i("spl\
it");const a={index:r("shard"),count:r("shards")};if(!e||t.length>0||!(a.index>=1&&a.index<=a.count&&a.count<=v.b.shards)){return new h.HR("it is not the JUnit report of one shard, as `cmake-rig test`\
 writes it")}if(o.length!==r("tests")){return new h.HR(`it has ${o.length} of its ${r("tests")} results, so it was changed after the run`)}return{split:e,shard:a,gpus:r("gpus"),seconds:r("seconds"),errors:i(
"error"),results:o}}}),3401:(function(K,A,s){s.d(A,{I:function(){return m}});var h=s(6760);var v=s.n(h);var P=s(3382);var T=s(1650);function m(O,f){const d=v().resolve(O,f);if(T.aq.isFile(d))return[d];
const D={absolute:true,dot:true,expandDirectories:false};const _=T.aq.isFolder(d)?(0,P.AZ)("**/*.xml",{...D,cwd:d}):(0,P.AZ)((0,T.sq)(f),{...D,cwd:O});return _.map(y=>v().normalize(y)).sort()}}),415:(function(K,A,s){
s.d(A,{C2:function(){return m},Mr:function(){return v},nG:function(){return T},pJ:function(){return O},s8:function(){return P}});var h=s(968);function v(f,d,D){return{name:f,outcome:d,reason:D,seconds:0,
output:"",failedAttempts:[]}}function P({outcome:f,failedAttempts:d}){return f==="passed"&&d.length>0}function T(f){return(0,h.$z)(f,({name:d})=>d)}function m(f,d){return[...new Map([...T(f),...T(d)]).
values()].flat()}function O(f){return f.slice(-6e3).trimEnd().slice(-3e3).split("\n").slice(-40).join("\n")}}),5828:(function(K,A,s){s.d(A,{L:function(){return j}});var h=s(415);var v=s(2869);var P=s(
5324);var T=s(8850);const m=10;function O(l,u){return l.filter(g=>g.outcome===u)}function f({name:l,reason:u,output:g,place:R,failedAttempts:p}){const E=p.length>0?` ${p.length+1} times`:"";const L=`${l}\
 failed${E}: ${u.replace(/\.$/,"")}.`;return(0,v.z3)("test-failed",L,{...R,test:l,output:(0,h.pJ)(g)})}function d({name:l,place:u,failedAttempts:g}){const{reason:R="",output:p=""}=g[0]??{};const E=`${l}\
 passed only at attempt ${g.length+1}. At first it failed: ${R}.`;return(0,v.$e)("test-flaky",E,{...u,test:l,output:(0,h.pJ)(p)})}function D(l){if(l.length===0)return[];const u=(0,P.KE)(l.map(({name:g,
reason:R})=>`${g} (${R})`));return[(0,v.z3)("tests-lost",`There is no result for ${(0,P.hS)(l.length,"test")}: ${u}.`)]}function _(l){const u=(p,E)=>({title:p,columns:["Test","Why"],rows:O(l,E).map(({
name:L,reason:C})=>[L,C])});const g=l.filter(h.s8).map(({name:p,failedAttempts:E})=>[p,String(E.length+1)]);const R=l.filter(({outcome:p,seconds:E})=>p!=="skipped"&&E>0).sort((p,E)=>E.seconds-p.seconds).
slice(0,m).map(({name:p,seconds:E})=>[p,E.toFixed(2)]);return[u("Failed tests","failed"),{title:"Flaky tests",columns:["Test","Attempts"],rows:g},{title:"Slowest tests",columns:["Test","Seconds"],rows:R},
u("Skipped tests","skipped")].filter(({rows:p})=>p.length>0)}function y(l){const u=R=>O(l,R).length;const g=l.filter(h.s8).length;return[`${u("passed")} passed${g>0?` (${g} of them flaky)`:""}`,`${u("\
failed")} failed`,`${u("skipped")} skipped`,...u("lost")>0?[`${u("lost")} without a result`]:[]].join(", ")}function j(l,u){return(0,T.EI)({diagnostics:[...D(O(u,"lost")),...O(u,"failed").map(f),...u.
filter(h.s8).map(d)],notes:[`${l}: ${y(u)}.`],listings:_(u)})}})};;
