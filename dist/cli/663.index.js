"use strict";exports.id=663;exports.ids=[663];exports.modules={2663:(function(k,y,c){c.r(y);c.d(y,{printMatrix:function(){return U}});var o=c(3342);var w=c(8850);var x=c(2869);var D=c(4903);var E=c(9624);var X=c(3589);
var J=c(5324);var T=c(3336);var C=c(5995);var l=c(351);var O=c(5552);var j=c(6092);;const L=(0,l.Pf)(O.yy["gpu-archs"].type,n=>{const t=(0,T.r)(n);return t instanceof o.HR?t:n});const R={name:l.Yj,"cm\
ake-args":C.CH,setup:l.Yj,shards:E.d6.shards.type,optional:l.zM,"gpu-archs":L,"gpus-per-test":O.yy["gpus-per-test"].type,"min-gpus":O.yy["min-gpus"].type,"ctest-args":O.yy["ctest-args"].type};const v=[
"runs-on","build-on","container","env",...Object.keys(R)];const H=["image","options","env","volumes","ports","credentials"];const $="must be a label, a list of labels, or a group with labels";function d(n){
return typeof n==="object"&&n!==null&&!Array.isArray(n)}function g(n){return typeof n==="string"||typeof n==="number"||typeof n==="boolean"?String(n):void 0}function b(n){const t=d(n)&&Object.keys(n).
every(s=>s==="group"||s==="labels");const e=(t?Object.values(n):[n]).flat();const r=s=>typeof s==="string"&&s.trim()!=="";return e.length>0&&e.every(r)?e:void 0}function M(n){const t={};for(const[e,r]of Object.
entries(R)){const s=n[e];if(s===void 0)continue;const i=e==="gpu-archs"&&Array.isArray(s)?s.join():g(s);const a=i===void 0?new o.HR("it must be one string"):r.parse(i);if(a instanceof o.HR)return new o.
HR(`${e}: ${a.reason}`,a.suggestion);t[e]=i??""}return t}function Y(n={}){if(!d(n))return new o.HR('env must be an object, such as {"NCCL_DEBUG": "WARN"}');const t=Object.keys(n).find(e=>!j.nN.test(e)||
(0,j.Bs)(e)||g(n[e])===void 0);if(t!==void 0){return new o.HR(`env: ${(0,J.TL)(t)} is not a variable that can be set, or its value is not text`)}return Object.fromEntries(Object.entries(n).map(([e,r])=>[
e,g(r)??""]))}function B(n=""){if(typeof n==="string")return n?{image:n}:void 0;const t=Object.keys(d(n)?n:{}).find(r=>!H.includes(r));if(t!==void 0)return(0,o.a)(t,H);const e=r=>(d(r)?Object.values(r):
[r].flat()).every(s=>g(s)!==void 0);return d(n)&&n.image&&Object.values(n).every(e)?n:new o.HR("container must be an image, or an object that has one")}function F(n,t,e,r){const s=Object.keys(n).find(
h=>!v.includes(h));if(s!==void 0)return(0,o.a)(s,v);const{"runs-on":i,"build-on":a}=n;if(!b(i))return new o.HR(`runs-on ${$}`);if(a!==void 0&&!b(a))return new o.HR(`build-on ${$}`);const[u,f,p]=[M(n),
Y(n.env),B(n.container)];if(u instanceof o.HR)return u;if(f instanceof o.HR)return f;if(p instanceof o.HR)return p;if(a!==void 0&&!u["gpu-archs"]&&!r.knowsArchs){return new o.HR("build-on needs gpu-ar\
chs, as the machine that builds has no GPU to detect")}const m=Number(u.shards??r.shards);return{number:t,name:e,runsOn:i,buildOn:a,container:p,env:f,shards:m,isOptional:l.zM.parse(u.optional??"")===true,
settings:u}}function G(n,t){let e;try{e=JSON.parse(n)}catch(s){return new o.HR(`it is not valid JSON, such as ["gpu-runner"] (${s.message})`)}if(!Array.isArray(e))return new o.HR('it must be a JSON li\
st, such as ["gpu-runner"]');const r=[];for(const[s,i]of e.entries()){const a=d(i)&&!b(i)?i:{"runs-on":i};const u=g(a.name)??b(a["runs-on"])?.join(", ");const f=F(a,s+1,u??"",t);if(f instanceof o.HR){
return new o.HR(`in item ${s+1}${u?` (${u})`:""}, ${f.reason}`,f.suggestion)}r.push(f)}return r};function Q(n){return Object.fromEntries(Object.entries(JSON.parse(n)).map(([t,e])=>[t,textOf(e)??""]))}
function S(n){return new o.g7([(0,x.z3)("bad-usage",n.about("runners"))])}function V(n){const{values:t,problems:e}=readOptions(WORKFLOW_OPTIONS,i=>n[i],i=>`Input ${i}`);if(e.length>0)return new ReportedFailure(
e);const r=Boolean(n["gpu-archs"])||n["gpu-vendor"]==="none";const s=readRunners(t.runners,{shards:t.shards,knowsArchs:r});return s instanceof Failure?S(s):{inputs:n,values:t,runners:s}}function I(n){
return digestOf(JSON.stringify(n),12)}function Z(n){const t=Object.entries(n).filter(([e])=>!["allow-forks","base"].includes(e));return`cmake-rig-${I(t.sort(([e],[r])=>compareText(e,r)))}`};const N=256;
const P=/(?<=^|\s)--(?:gpus|device|runtime|group-add)(?:=|\s+)(?:'[^']*'|"[^"]*"|\S)+/g;function A({number:n,name:t,runsOn:e,container:r,settings:s,isOptional:i}){const a=s["cmake-args"]??"";return{name:t,
"runs-on":e,container:r??"","cmake-args":a,optional:i,runner:n,compiles:true}}function K(n){const t=n.reduce((e,{shards:r})=>e+r,0);if(t>N){return new o.HR(`they have ${t} shards in all, which is more\
 than GitHub's limit of ${N} jobs`)}return n.flatMap(e=>{const{name:r,shards:s,buildOn:i}=e;return Array.from({length:s},(a,u)=>({...A(e),name:`${r}, shard ${u+1} of ${s}`,shard:u+1,shards:s,compiles:i===
void 0}))})}function q(n){return n.filter(({buildOn:t})=>t!==void 0).map(t=>{const e=textOf(t.container?.options)?.replace(P,"").trim()||void 0;return{...A(t),"runs-on":t.buildOn,container:t.container?
{...t.container,options:e}:""}})}function _({container:n}){const t=n&&n.credentials;return isObject(t)&&!t.password}function nn(n){const{image:t,options:e,env:r,volumes:s=[],ports:i=[],credentials:a}=n.
container||{};const u=(m,h)=>[h].flat().map(W=>`${m} ${JSON.stringify(String(W))}`);const f=Object.entries(isObject(r)?r:{}).map(([m,h])=>`${m}=${textOf(h)??""}`);const p=[textOf(e)??"",...u("--env",f),
...u("--volume",s),...u("--publish",i)];return{...n,container:{image:t,credentials:a,options:[...p,"--label cmake-rig"].join(" ").trim()}}}var z=c(8760);;async function U(n){const t=G(n.runners,{shards:n.
shards,knowsArchs:false});const e=t instanceof o.HR?t:K(t);if(e instanceof o.HR){return(0,z.Y_)((0,w.EI)({diagnostics:S(e).findings}),n)}process.stdout.write(`${JSON.stringify(e)}
`);return 0}})};;
