"use strict";exports.id=675;exports.ids=[675];exports.modules={9675:(function(A,D,c){c.d(D,{environmentOutputs:function(){return u},exportEnvironment:function(){return P}});var m=c(6760);var p=c.n(m);var v=c(3360);
var f=c(8390);var O=c(2915);var E=c(8157);function h(s){const[t=[],n=[]]=[process.env.PATH,s].map(d=>(0,f.Mc)(d,p().delimiter));const e=d=>{const _=new Set(n.slice(0,d));return t.filter(l=>!_.has(l)).
join("\n")===n.slice(d).join("\n")};const o=[...n.keys()].find(e);if(o===void 0){v.exportVariable("PATH",s);(0,E.N)(s)}const i=n.findIndex(d=>t.includes(d));(0,E.Z)(n.slice(0,o??Math.max(0,i)))}function P({
exports:s}){for(const{name:t,value:n}of s){const e=process.env[t];if((0,f.Ew)(process,t)==="PATH")h(n);else v.exportVariable(t,n);if(e===void 0)Reflect.deleteProperty(process.env,t);else process.env[t]=
e}}function u(s){const{target:t,cluster:n}=s;return{"gpu-vendor":t.vendor?.name??"none","gpu-count":t.gpus.length,"gpu-archs":t.archs.join(";"),cluster:n.kind,"cluster-hosts":JSON.stringify(n.hosts),environment:JSON.
stringify((0,O.NE)(s))}}}),8390:(function(A,D,c){c.d(D,{Ew:function(){return h},Mc:function(){return E},TP:function(){return f},hS:function(){return P},iC:function(){return u},q0:function(){return O}});
var m=c(968);var p=c(6906);var v=c(9628);const f="CMAKE_RIG_DETECTED";const O="variables";function E(s,t){return(0,m.Am)((s??"").split(t)).filter(Boolean)}function h({platform:s},t){return s==="win32"?
t.toUpperCase():t}function P(s){const t=new Map(Object.entries(s.variables).map(([e,o])=>[h(s,e),o]));const{delimiter:n}=(0,p.wG)(s);for(const[e,o]of new URLSearchParams(t.get(f))){const i=h(s,e);if(i===
"PATH"){t.set(i,E(t.get(i),n).filter(d=>d!==o).join(n))}else if(t.get(i)===o)t.delete(i)}t.delete(f);return Object.fromEntries(t)}class u{machine;inherited;byName=new Map;detected=new URLSearchParams;preserved;constructor(t,n,e){
this.machine=t;this.inherited=n;this.preserved=new Set(e.map(o=>h(t,o)))}get(t){const n=h(this.machine,t);const e=this.preserved.has(n)||n==="PATH";return this.byName.get(n)?.value??(e?this.inherited[t]:
void 0)??this.machine.variables[n]}isEdited(t){return this.byName.get(h(this.machine,t))?.source===O}set(t,n,e,o){const i=h(this.machine,t);if(this.preserved.has(i))return;this.byName.set(i,{name:t,value:n,
source:e,shown:o});if(i!=="PATH")this.detected.delete(t)}setDetected(t,n,e){if(!n||this.get(t)||this.preserved.has(h(this.machine,t)))return;this.set(t,n,e,n);this.detected.set(t,n)}prepend(t,n,e){const{
delimiter:o}=(0,p.wG)(this.machine);const i=E(this.get(t),o);const d=this.byName.get(t);const _=`${n}${o}${d?.shown??"\u2026"}`;this.set(t,(0,m.Am)([n,...i]).join(o),d?`${e}; ${d.source}`:e,_)}putOnPath(t,n){
const{machine:e}=this;if(!e.files.isFolder(t)||(0,v.mY)(e,t))return;const o=(0,p.wG)(e);const i=(l,r)=>e.files.isProgram(o.join(l,(0,p.kX)(e,r)));const d=E(this.get("PATH"),o.delimiter);const _=d.find(
l=>i(l,n))===t||i(t,"python3");if(d.includes(t)&&_)return;this.prepend("PATH",t,`the toolkit's ${n}`);if(!d.includes(t)&&!this.preserved.has("PATH")){this.detected.append("PATH",t)}}list(){const t=new URLSearchParams(
this.detected);for(const[o,i]of new URLSearchParams(this.inherited[f])){if(o==="PATH"?!t.has(o,i):!this.byName.has(h(this.machine,o))){t.append(o,i)}}const n=t.size>0||this.inherited[f]!==void 0;const e={
name:f,value:t.toString(),source:"cmake-rig",shown:void 0};return[...this.byName.values(),...n?[e]:[]]}outdated(){return Object.keys(this.inherited).filter(t=>t!==f&&this.get(t)===void 0)}}}),9628:(function(A,D,c){
c.d(D,{Bz:function(){return P},EA:function(){return h},Zy:function(){return O},ll:function(){return E},mY:function(){return f}});var m=c(5324);var p=c(6906);const v=/^(?:\/usr(?:\/local)?)?\/(?:s?bin|lib(?:32|64)?(?:\/\w+-linux-\w+)?)\/?$/;
function f({files:u},s){return v.test(s)||v.test(u.realPath(s))}function O(u,s){const[t=[],n=[]]=[u,s].map(o=>(o.match(/\d+/g)??[]).map(Number));const e=t.findIndex((o,i)=>o!==n[i]);return e<0?t.length-
n.length:(t[e]??0)-(n[e]??-1)}function E(u,s,t){return u.files.list(s).filter(n=>t.test(n)).sort((n,e)=>O(e,n)).map(n=>(0,p.wG)(u).join(s,n))}function h(u,s){const t=(0,p.wG)(u.machine);return s.flatMap(
n=>{const e=u.variable(n);if(e===void 0)return[];if(t.isAbsolute(e)&&u.machine.files.isFolder(e)){return{root:t.resolve(e),source:n}}const o=e.includes(t.delimiter)?"It names one folder, and is not a \
list.":"Correct it, or unset it.";u.fail(`${n}=${(0,m.TL)(e)} is not the full path of a folder that exists.`,o);return[]})}function P(u,[s,...t]){const{files:n}=u.machine;const e=s&&t.find(({root:o})=>n.
realPath(o)!==n.realPath(s.root));if(!e)return;u.warn(`${s.source} and ${e.source} name different toolkits, ${s.root} and ${e.root}. The first is used for what the job leaves unset.`,"Set only one of \
them.")}}),2915:(function(A,D,c){c.d(D,{FJ:function(){return h},NE:function(){return E}});var m=c(8390);var p=c(5324);var v=c(968);var f=c(8376);function O({exports:u}){return u.filter(({name:s,source:t})=>s!==
m.TP&&t!==m.q0)}function E(u){const{target:s,toolkits:t,cluster:n}=u;const{vendor:e,gpus:o,source:i,driver:d}=s;const _=O(u).map(l=>[l.name,{value:l.shown,source:l.source}]);return{gpu:{vendor:e?.name??
"none",count:o.length,archs:s.archs.join(";"),driver:d,devices:o.map(({name:l,arch:r,uuid:a,memoryMiB:g})=>({name:l,arch:r,uuid:a,memoryMiB:g})),leftOut:s.leftOut.map(({name:l,uuid:r,obstacle:a})=>({name:l,
uuid:r,reason:a})),source:i},...Object.fromEntries([...t].map(([{toolkitName:l},r])=>[l.toLowerCase(),r])),cluster:n,variables:Object.fromEntries(_)}}function h(u){const{target:s,toolkits:t,cluster:n}=u;
const e=[...(0,v.Tr)(s.gpus.map(({name:_})=>_))].map(([_,l])=>`${l} \xD7 ${_}`);const o=n.hosts.length>0?`, ${(0,p.hS)(n.hosts.length,"host")}: ${(0,p.KE)(n.hosts,4)}`:"";const i=u.exports.filter(({source:_})=>_===
m.q0).length;const d=[["GPUs",e.join(", ")||"none",s.source??""],...[...t].map(([{toolkitName:_},{version:l,root:r,source:a}])=>[_,`${l??"unknown version"} in ${r}`,a]),["Cluster",n.kind+o,""],...O(u).
map(({name:_,shown:l,source:r})=>[_,l??"(not shown)",r]),...i>0?[[(0,p.hS)(i,"more variable"),"(not shown)",m.q0]]:[]];return[{title:"Environment",columns:["What","Value","From"],rows:d}]}function P({
exports:u,outdated:s}){return[...s.map(t=>`unset ${shellQuote(t)}
`),...u.map(({name:t,value:n})=>`export ${t}=${shellQuote(n)}
`)].join("")}}),3059:(function(A,D,c){c.d(D,{M1:function(){return E},gR:function(){return O},i0:function(){return t},i8:function(){return s},mK:function(){return f},ni:function(){return u}});var m=c(1421);
var p=c.n(m);var v=c(1650);const f=process.platform!=="win32";const O=["SIGINT","SIGTERM","SIGHUP"];function E(n){return{status:void 0,stdout:"",stderr:n}}function h({code:n,message:e}){const o=n??e;return{
...E(`it cannot be started (${o})`),startError:o}}function P(n){return new Promise(e=>{n.on("error",o=>{e(h(o))});n.on("close",(o,i)=>{if(i)e({...E(`it died of ${i}`),signal:i});else e({status:o??1,stdout:"",
stderr:""})})})}function u(n,e,o){try{const i=(0,m.spawn)(n,e,o);return{child:i,finished:P(i)}}catch(i){if(!(0,v.Or)(i))throw i;return{finished:Promise.resolve(h(i))}}}function s({pid:n},e){return n!==
void 0&&((0,v.CD)(()=>process.kill(f?-n:n,e))??false)}function t(n){s(n,"SIGKILL");n.stdout?.destroy();n.stderr?.destroy()}}),6906:(function(A,D,c){c.d(D,{Kp:function(){return l},wG:function(){return i},
kX:function(){return d},g8:function(){return o},K7:function(){return _}});var m=c(6760);var p=c.n(m);var v=c(1650);var f=c(3059);;const O=20;const E=4e6;function h(r){(0,f.i0)(r);r.unref()}const P=new Set;
function u(r){for(const a of P){h(a);n(a)}process.kill(process.pid,r)}function s(...r){if(P.size===0)for(const g of f.gR)process.on(g,u);const a=(0,f.ni)(...r);if(a.child)P.add(a.child);else t();return a}
function t(){if(P.size===0)for(const r of f.gR)process.off(r,u)}function n(r){P.delete(r);t()}function e(r,a,{cwd:g,variables:M,seconds:R=O}){const{child:I,finished:j}=s(r,a,{cwd:g,env:M,stdio:["ignor\
e","pipe","pipe"],detached:f.mK});if(!I)return j;return new Promise(S=>{const w={stdout:"",stderr:""};const L=T=>{clearTimeout(C);if(P.has(I))h(I);n(I);S(T)};const C=setTimeout(L,R*1e3,(0,f.M1)(`it di\
d not answer within ${R} seconds`));for(const T of["stdout","stderr"]){I[T]?.setEncoding("utf8").on("data",$=>{w[T]+=$;if(w[T].length>E)L((0,f.M1)("it does not stop printing"))})}void j.then(T=>{L(T.status===
void 0?T:{...T,...w})})})};function o(r){return{platform:process.platform,cwd:r,variables:process.env,files:v.aq,probe:(a,g,M)=>e(a,g,{cwd:r,variables:M})}}function i({platform:r}){return r==="win32"?
p().win32:p().posix}function d({platform:r},a){return r==="win32"&&!/\.exe$/i.test(a)?`${a}.exe`:a}function _(r,a){const g=i(r);return(r.variables.PATH??r.variables.Path??"").split(g.delimiter).filter(
M=>g.isAbsolute(M)).map(M=>g.join(M,d(r,a))).find(M=>r.files.isProgram(M))}function l(r,a){const g=i(r);if(g.basename(a)===a)return _(r,a);const M=g.resolve(r.cwd,a);return[M,d(r,M)].find(R=>r.files.isProgram(
R))}})};;
