"use strict";exports.id=675;exports.ids=[675];exports.modules={9675:(function(A,M,c){c.d(M,{environmentOutputs:function(){return u},exportEnvironment:function(){return P}});var E=c(6760);var _=c.n(E);var v=c(3360);
var f=c(8390);var O=c(2915);var p=c(8157);function l(o){const[t=[],n=[]]=[process.env.PATH,o].map(d=>(0,f.Mc)(d,_().delimiter));const e=d=>{const h=new Set(n.slice(0,d));return t.filter(s=>!h.has(s)).
join("\n")===n.slice(d).join("\n")};const r=[...n.keys()].find(e);if(r===void 0){v.exportVariable("PATH",o);(0,p.N)(o)}const i=n.findIndex(d=>t.includes(d));(0,p.Z)(n.slice(0,r??Math.max(0,i)))}function P({
exports:o}){for(const{name:t,value:n}of o){const e=process.env[t];if((0,f.Ew)(process,t)==="PATH")l(n);else v.exportVariable(t,n);if(e===void 0)Reflect.deleteProperty(process.env,t);else process.env[t]=
e}}function u(o){const{target:t,cluster:n}=o;return{"gpu-vendor":t.vendor?.name??"none","gpu-count":t.gpus.length,"gpu-archs":t.archs.join(";"),cluster:n.kind,"cluster-hosts":JSON.stringify(n.hosts),environment:JSON.
stringify((0,O.NE)(o))}}}),8390:(function(A,M,c){c.d(M,{Ew:function(){return l},Mc:function(){return p},TP:function(){return f},hS:function(){return P},iC:function(){return u},q0:function(){return O}});
var E=c(968);var _=c(6906);var v=c(9628);const f="CMAKE_RIG_DETECTED";const O="variables";function p(o,t){return(0,E.Am)((o??"").split(t)).filter(Boolean)}function l({platform:o},t){return o==="win32"?
t.toUpperCase():t}function P(o){const t=new Map(Object.entries(o.variables).map(([e,r])=>[l(o,e),r]));const{delimiter:n}=(0,_.wG)(o);for(const[e,r]of new URLSearchParams(t.get(f))){const i=l(o,e);if(i===
"PATH"){t.set(i,p(t.get(i),n).filter(d=>d!==r).join(n))}else if(t.get(i)===r)t.delete(i)}t.delete(f);return Object.fromEntries(t)}class u{machine;inherited;byName=new Map;detected=new URLSearchParams;preserved;constructor(t,n,e){
this.machine=t;this.inherited=n;this.preserved=new Set(e.map(r=>l(t,r)))}get(t){const n=l(this.machine,t);const e=this.preserved.has(n)||n==="PATH";return this.byName.get(n)?.value??(e?this.inherited[t]:
void 0)??this.machine.variables[n]}isEdited(t){return this.byName.get(l(this.machine,t))?.source===O}set(t,n,e,r){const i=l(this.machine,t);if(this.preserved.has(i))return;this.byName.set(i,{name:t,value:n,
source:e,shown:r});if(i!=="PATH")this.detected.delete(t)}setDetected(t,n,e){if(!n||this.get(t)||this.preserved.has(l(this.machine,t)))return;this.set(t,n,e,n);this.detected.set(t,n)}prepend(t,n,e){const{
delimiter:r}=(0,_.wG)(this.machine);const i=p(this.get(t),r);const d=this.byName.get(t);const h=`${n}${r}${d?.shown??"\u2026"}`;this.set(t,(0,E.Am)([n,...i]).join(r),d?`${e}; ${d.source}`:e,h)}putOnPath(t,n){
const{machine:e}=this;if(!e.files.isFolder(t)||(0,v.mY)(e,t))return;const r=(0,_.wG)(e);const i=(s,a)=>e.files.isProgram(r.join(s,(0,_.kX)(e,a)));const d=p(this.get("PATH"),r.delimiter);const h=d.find(
s=>i(s,n))===t||i(t,"python3");if(d.includes(t)&&h)return;this.prepend("PATH",t,`the toolkit's ${n}`);if(!d.includes(t)&&!this.preserved.has("PATH")){this.detected.append("PATH",t)}}list(){const t=new URLSearchParams(
this.detected);for(const[r,i]of new URLSearchParams(this.inherited[f])){if(r==="PATH"?!t.has(r,i):!this.byName.has(l(this.machine,r))){t.append(r,i)}}const n=t.size>0||this.inherited[f]!==void 0;const e={
name:f,value:t.toString(),source:"cmake-rig",shown:void 0};return[...this.byName.values(),...n?[e]:[]]}outdated(){return Object.keys(this.inherited).filter(t=>t!==f&&this.get(t)===void 0)}}}),9628:(function(A,M,c){
c.d(M,{Bz:function(){return P},EA:function(){return l},Zy:function(){return O},ll:function(){return p},mY:function(){return f}});var E=c(5324);var _=c(6906);const v=/^(?:\/usr(?:\/local)?)?\/(?:s?bin|lib(?:32|64)?(?:\/\w+-linux-\w+)?)\/?$/;
function f({files:u},o){return v.test(o)||v.test(u.realPath(o))}function O(u,o){const[t=[],n=[]]=[u,o].map(r=>(r.match(/\d+/g)??[]).map(Number));const e=t.findIndex((r,i)=>r!==n[i]);return e<0?t.length-
n.length:(t[e]??0)-(n[e]??-1)}function p(u,o,t){return u.files.list(o).filter(n=>t.test(n)).sort((n,e)=>O(e,n)).map(n=>(0,_.wG)(u).join(o,n))}function l(u,o){const t=(0,_.wG)(u.machine);return o.flatMap(
n=>{const e=u.variable(n);if(e===void 0)return[];if(t.isAbsolute(e)&&u.machine.files.isFolder(e)){return{root:t.resolve(e),source:n}}const r=e.includes(t.delimiter)?"It names one folder, and is not a \
list.":"Correct it, or unset it.";u.fail(`${n}=${(0,E.TL)(e)} is not the full path of a folder that exists.`,r);return[]})}function P(u,[o,...t]){const{files:n}=u.machine;const e=o&&t.find(({root:r})=>n.
realPath(r)!==n.realPath(o.root));if(!e)return;u.warn(`${o.source} and ${e.source} name different toolkits, ${o.root} and ${e.root}. The first is used for what the job leaves unset.`,"Set only one of \
them.")}}),2915:(function(A,M,c){c.d(M,{FJ:function(){return l},NE:function(){return p}});var E=c(8390);var _=c(5324);var v=c(968);var f=c(8376);function O({exports:u}){return u.filter(({name:o,source:t})=>o!==
E.TP&&t!==E.q0)}function p(u){const{target:o,toolkits:t,cluster:n}=u;const{vendor:e,gpus:r,source:i,driver:d}=o;const h=O(u).map(s=>[s.name,{value:s.shown,source:s.source}]);return{gpu:{vendor:e?.name??
"none",count:r.length,archs:o.archs.join(";"),driver:d,devices:r.map(({name:s,arch:a,uuid:m,memoryMiB:g})=>({name:s,arch:a,uuid:m,memoryMiB:g})),leftOut:o.leftOut.map(({name:s,uuid:a,obstacle:m})=>({name:s,
uuid:a,reason:m})),source:i},...Object.fromEntries([...t].map(([{toolkitName:s},a])=>[s.toLowerCase(),a])),cluster:n,variables:Object.fromEntries(h)}}function l(u){const{target:o,toolkits:t,cluster:n}=u;
const e=[...(0,v.Tr)(o.gpus.map(({name:h})=>h))].map(([h,s])=>`${s} \xD7 ${h}`);const r=n.hosts.length>0?`, ${(0,_.hS)(n.hosts.length,"host")}: ${(0,_.KE)(n.hosts,4)}`:"";const i=u.exports.filter(({source:h})=>h===
E.q0).length;const d=[["GPUs",e.join(", ")||"none",o.source??""],...[...t].map(([{toolkitName:h},{version:s,root:a,source:m}])=>[h,`${s??"unknown version"} in ${a}`,m]),["Cluster",n.kind+r,""],...O(u).
map(({name:h,shown:s,source:a})=>[h,s??"(not shown)",a]),...i>0?[[(0,_.hS)(i,"more variable"),"(not shown)",E.q0]]:[]];return[{title:"Environment",columns:["What","Value","From"],rows:d}]}function P({
exports:u,outdated:o}){return[...o.map(t=>`unset ${shellQuote(t)}
`),...u.map(({name:t,value:n})=>`export ${t}=${shellQuote(n)}
`)].join("")}}),3059:(function(A,M,c){c.d(M,{M1:function(){return p},gR:function(){return O},i0:function(){return t},i8:function(){return o},mK:function(){return f},ni:function(){return u}});var E=c(1421);
var _=c.n(E);var v=c(1650);const f=process.platform!=="win32";const O=["SIGINT","SIGTERM","SIGHUP"];function p(n){return{status:void 0,stdout:"",stderr:n}}function l({code:n,message:e}){const r=n??e;return{
...p(`it cannot be started (${r})`),startError:r}}function P(n){return new Promise(e=>{n.on("error",r=>{e(l(r))});n.on("close",(r,i)=>{if(i)e({...p(`it died of ${i}`),signal:i});else e({status:r??1,stdout:"",
stderr:""})})})}function u(n,e,r){try{const i=(0,E.spawn)(n,e,r);return{child:i,finished:P(i)}}catch(i){if(!(0,v.Or)(i))throw i;return{finished:Promise.resolve(l(i))}}}function o({pid:n},e){return n!==
void 0&&((0,v.CD)(()=>process.kill(f?-n:n,e))??false)}function t(n){o(n,"SIGKILL");n.stdout?.destroy();n.stderr?.destroy()}}),6906:(function(A,M,c){c.d(M,{Kp:function(){return h},wG:function(){return r},
kX:function(){return i},g8:function(){return e},K7:function(){return d}});var E=c(6760);var _=c.n(E);var v=c(1650);var f=c(3059);;const O=20;const p=4e6;function l(s){(0,f.i0)(s);s.unref()}const P=new Set;
function u(s){for(const a of P){l(a);t(a)}process.kill(process.pid,s)}function o(s){if(P.size===0)for(const a of f.gR)process.on(a,u);P.add(s)}function t(s){P.delete(s);if(P.size===0)for(const a of f.
gR)process.off(a,u)}function n(s,a,{cwd:m,variables:g,seconds:R=O}){const{child:T,finished:j}=(0,f.ni)(s,a,{cwd:m,env:g,stdio:["ignore","pipe","pipe"],detached:f.mK});if(!T)return j;o(T);return new Promise(
L=>{const I={stdout:"",stderr:""};const w=D=>{clearTimeout(S);if(P.has(T))l(T);t(T);L(D)};const S=setTimeout(w,R*1e3,(0,f.M1)(`it did not answer within ${R} seconds`));for(const D of["stdout","stderr"]){
T[D]?.setEncoding("utf8").on("data",C=>{I[D]+=C;if(I[D].length>p)w((0,f.M1)("it does not stop printing"))})}void j.then(D=>{w(D.status===void 0?D:{...D,...I})})})};function e(s){return{platform:process.
platform,cwd:s,variables:process.env,files:v.aq,probe:(a,m,g)=>n(a,m,{cwd:s,variables:g})}}function r({platform:s}){return s==="win32"?_().win32:_().posix}function i({platform:s},a){return s==="win32"&&
!/\.exe$/i.test(a)?`${a}.exe`:a}function d(s,a){const m=r(s);return(s.variables.PATH??s.variables.Path??"").split(m.delimiter).filter(g=>m.isAbsolute(g)).map(g=>m.join(g,i(s,a))).find(g=>s.files.isProgram(
g))}function h(s,a){const m=r(s);if(m.basename(a)===a)return d(s,a);const g=m.resolve(s.cwd,a);return[g,i(s,g)].find(R=>s.files.isProgram(R))}})};;
