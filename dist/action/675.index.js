"use strict";exports.id=675;exports.ids=[675];exports.modules={9675:(function(A,D,u){u.d(D,{environmentOutputs:function(){return i},exportEnvironment:function(){return c}});var P=u(6760);var E=u.n(P);var l=u(3360);
var m=u(6092);var h=u(8390);var O=u(5296);var p=u(8157);function v(t){const[n=[],e=[]]=[process.env.PATH,t].map(f=>(0,h.Mc)(f,E().delimiter));const s=f=>{const d=new Set(e.slice(0,f));return n.filter(
o=>!d.has(o)).join("\n")===e.slice(f).join("\n")};const r=[...e.keys()].find(s);if(r===void 0){l.exportVariable("PATH",t);(0,p.N)(t)}const _=e.findIndex(f=>n.includes(f));(0,p.Z)(e.slice(0,r??Math.max(
0,_)))}function c({exports:t}){for(const{name:n,value:e}of t){const s=process.env[n];if((0,m.Ew)(process,n)==="PATH")v(e);else l.exportVariable(n,e);if(s===void 0)Reflect.deleteProperty(process.env,n);else
process.env[n]=s}}function i(t){const{target:n,cluster:e}=t;return{"gpu-vendor":n.vendor?.name??"none","gpu-count":n.gpus.length,"gpu-archs":n.archs.join(";"),cluster:e.kind,"cluster-hosts":JSON.stringify(
e.hosts),environment:JSON.stringify((0,O.NE)(t))}}}),8390:(function(A,D,u){u.d(D,{Mc:function(){return p},TP:function(){return h},hS:function(){return v},iC:function(){return c},q0:function(){return O}});
var P=u(968);var E=u(6906);var l=u(6092);var m=u(9628);const h="CMAKE_RIG_DETECTED";const O="variables";function p(i,t){return(0,P.Am)((i??"").split(t)).filter(Boolean)}function v(i){const t=new Map(Object.
entries(i.variables).map(([e,s])=>[(0,l.Ew)(i,e),s]));const{delimiter:n}=(0,E.wG)(i);for(const[e,s]of new URLSearchParams(t.get(h))){const r=(0,l.Ew)(i,e);if(r==="PATH"){t.set(r,p(t.get(r),n).filter(_=>_!==
s).join(n))}else if(t.get(r)===s)t.delete(r)}t.delete(h);return Object.fromEntries(t)}class c{machine;inherited;byName=new Map;detected=new URLSearchParams;preserved;constructor(t,n,e){this.machine=t;
this.inherited=n;this.preserved=new Set(e.map(s=>(0,l.Ew)(t,s)))}get(t){const n=(0,l.Ew)(this.machine,t);const e=this.preserved.has(n)||n==="PATH";return this.byName.get(n)?.value??(e?this.inherited[t]:
void 0)??this.machine.variables[n]}isEdited(t){return this.byName.get((0,l.Ew)(this.machine,t))?.source===O}set(t,n,e,s){const r=(0,l.Ew)(this.machine,t);if(this.preserved.has(r))return;this.byName.set(
r,{name:t,value:n,source:e,shown:s});if(r!=="PATH")this.detected.delete(t)}setDetected(t,n,e){if(!n||this.get(t)||this.preserved.has((0,l.Ew)(this.machine,t)))return;this.set(t,n,e,n);this.detected.set(
t,n)}prepend(t,n,e){const{delimiter:s}=(0,E.wG)(this.machine);const r=p(this.get(t),s);const _=this.byName.get(t);const f=`${n}${s}${_?.shown??"\u2026"}`;this.set(t,(0,P.Am)([n,...r]).join(s),_?`${e};\
 ${_.source}`:e,f)}putOnPath(t,n){const{machine:e}=this;if(!e.files.isFolder(t)||(0,m.mY)(e,t))return;const s=(0,E.wG)(e);const r=(d,o)=>e.files.isProgram(s.join(d,(0,E.kX)(e,o)));const _=p(this.get("\
PATH"),s.delimiter);const f=_.find(d=>r(d,n))===t||r(t,"python3");if(_.includes(t)&&f)return;this.prepend("PATH",t,`the toolkit's ${n}`);if(!_.includes(t)&&!this.preserved.has("PATH")){this.detected.append(
"PATH",t)}}list(){const t=new URLSearchParams(this.detected);for(const[s,r]of new URLSearchParams(this.inherited[h])){if(s==="PATH"?!t.has(s,r):!this.byName.has((0,l.Ew)(this.machine,s))){t.append(s,r)}}
const n=t.size>0||this.inherited[h]!==void 0;const e={name:h,value:t.toString(),source:"cmake-rig",shown:void 0};return[...this.byName.values(),...n?[e]:[]]}outdated(){return Object.keys(this.inherited).
filter(t=>t!==h&&this.get(t)===void 0)}}}),9628:(function(A,D,u){u.d(D,{Bz:function(){return v},EA:function(){return p},Zy:function(){return h},ll:function(){return O},mY:function(){return m}});var P=u(
5324);var E=u(6906);const l=/^(?:\/usr(?:\/local)?)?\/(?:s?bin|lib(?:32|64)?(?:\/\w+-linux-\w+)?)\/?$/;function m({files:c},i){return l.test(i)||l.test(c.realPath(i))}function h(c,i){const[t=[],n=[]]=[
c,i].map(s=>(s.match(/\d+/g)??[]).map(Number));const e=t.findIndex((s,r)=>s!==n[r]);return e<0?t.length-n.length:(t[e]??0)-(n[e]??-1)}function O(c,i,t){return c.files.list(i).filter(n=>t.test(n)).sort(
(n,e)=>h(e,n)).map(n=>(0,E.wG)(c).join(i,n))}function p(c,i){const t=(0,E.wG)(c.machine);return i.flatMap(n=>{const e=c.variable(n);if(e===void 0)return[];if(t.isAbsolute(e)&&c.machine.files.isFolder(
e)){return{root:t.resolve(e),source:n}}const s=e.includes(t.delimiter)?"It names one folder, and is not a list.":"Correct it, or unset it.";c.fail(`${n}=${(0,P.TL)(e)} is not the full path of a folder\
 that exists.`,s);return[]})}function v(c,[i,...t]){const{files:n}=c.machine;const e=i&&t.find(({root:s})=>n.realPath(s)!==n.realPath(i.root));if(!e)return;c.warn(`${i.source} and ${e.source} name dif\
ferent toolkits, ${i.root} and ${e.root}. The first is used for what the job leaves unset.`,"Set only one of them.")}}),5296:(function(A,D,u){u.d(D,{FJ:function(){return p},NE:function(){return O}});var P=u(
8390);var E=u(5324);var l=u(968);var m=u(8376);function h({exports:c}){return c.filter(({name:i,source:t})=>i!==P.TP&&t!==P.q0)}function O(c){const{target:i,toolkits:t,cluster:n}=c;const{vendor:e,gpus:s,
source:r,driver:_}=i;const f=h(c).map(d=>[d.name,{value:d.shown,source:d.source}]);return{gpu:{vendor:e?.name??"none",count:s.length,archs:i.archs.join(";"),driver:_,devices:s.map(({name:d,arch:o,uuid:a,
memoryMiB:M})=>({name:d,arch:o,uuid:a,memoryMiB:M})),leftOut:i.leftOut.map(({name:d,uuid:o,obstacle:a})=>({name:d,uuid:o,reason:a})),source:r},...Object.fromEntries([...t].map(([{toolkitName:d},o])=>[
d.toLowerCase(),o])),cluster:n,variables:Object.fromEntries(f)}}function p(c){const{target:i,toolkits:t,cluster:n}=c;const e=[...(0,l.Tr)(i.gpus.map(({name:f})=>f))].map(([f,d])=>`${d} \xD7 ${f}`);const s=n.
hosts.length>0?`, ${(0,E.hS)(n.hosts.length,"host")}: ${(0,E.KE)(n.hosts,4)}`:"";const r=c.exports.filter(({source:f})=>f===P.q0).length;const _=[["GPUs",e.join(", ")||"none",i.source??""],...[...t].map(
([{toolkitName:f},{version:d,root:o,source:a}])=>[f,`${d??"unknown version"} in ${o}`,a]),["Cluster",n.kind+s,""],...h(c).map(({name:f,shown:d,source:o})=>[f,d??"(not shown)",o]),...r>0?[[(0,E.hS)(r,"\
more variable"),"(not shown)",P.q0]]:[]];return[{title:"Environment",columns:["What","Value","From"],rows:_}]}function v({exports:c,outdated:i}){return[...i.map(t=>`unset ${shellQuote(t)}
`),...c.map(({name:t,value:n})=>`export ${t}=${shellQuote(n)}
`)].join("")}}),3059:(function(A,D,u){u.d(D,{M1:function(){return O},gR:function(){return h},i0:function(){return t},i8:function(){return i},mK:function(){return m},ni:function(){return c}});var P=u(1421);
var E=u.n(P);var l=u(1650);const m=process.platform!=="win32";const h=["SIGINT","SIGTERM","SIGHUP"];function O(n){return{status:void 0,stdout:"",stderr:n}}function p({code:n,message:e}){const s=n??e;return{
...O(`it cannot be started (${s})`),startError:s}}function v(n){return new Promise(e=>{n.on("error",s=>{e(p(s))});n.on("close",(s,r)=>{if(r)e({...O(`it died of ${r}`),signal:r});else e({status:s??1,stdout:"",
stderr:""})})})}function c(n,e,s){try{const r=(0,P.spawn)(n,e,s);return{child:r,finished:v(r)}}catch(r){if(!(0,l.Or)(r))throw r;return{finished:Promise.resolve(p(r))}}}function i({pid:n},e){return n!==
void 0&&((0,l.CD)(()=>process.kill(m?-n:n,e))??false)}function t(n){i(n,"SIGKILL");n.stdout?.destroy();n.stderr?.destroy()}}),6906:(function(A,D,u){u.d(D,{Kp:function(){return d},wG:function(){return r},
kX:function(){return _},g8:function(){return s},K7:function(){return f}});var P=u(6760);var E=u.n(P);var l=u(1650);var m=u(3059);;const h=20;const O=4e6;function p(o){(0,m.i0)(o);o.unref()}const v=new Set;
function c(o){for(const a of v){p(a);n(a)}process.kill(process.pid,o)}function i(...o){if(v.size===0)for(const M of m.gR)process.on(M,c);const a=(0,m.ni)(...o);if(a.child)v.add(a.child);else t();return a}
function t(){if(v.size===0)for(const o of m.gR)process.off(o,c)}function n(o){v.delete(o);t()}function e(o,a,{cwd:M,variables:g,seconds:R=h}){const{child:I,finished:j}=i(o,a,{cwd:M,env:g,stdio:["ignor\
e","pipe","pipe"],detached:m.mK});if(!I)return j;return new Promise(C=>{const w={stdout:"",stderr:""};const L=T=>{clearTimeout(S);if(v.has(I))p(I);n(I);C(T)};const S=setTimeout(L,R*1e3,(0,m.M1)(`it di\
d not answer within ${R} seconds`));for(const T of["stdout","stderr"]){I[T]?.setEncoding("utf8").on("data",K=>{w[T]+=K;if(w[T].length>O)L((0,m.M1)("it does not stop printing"))})}void j.then(T=>{L(T.status===
void 0?T:{...T,...w})})})};function s(o){return{platform:process.platform,cwd:o,variables:process.env,files:l.aq,probe:(a,M,g)=>e(a,M,{cwd:o,variables:g})}}function r({platform:o}){return o==="win32"?
E().win32:E().posix}function _({platform:o},a){return o==="win32"&&!/\.exe$/i.test(a)?`${a}.exe`:a}function f(o,a){const M=r(o);return(o.variables.PATH??o.variables.Path??"").split(M.delimiter).filter(
g=>M.isAbsolute(g)).map(g=>M.join(g,_(o,a))).find(g=>o.files.isProgram(g))}function d(o,a){const M=r(o);if(M.basename(a)===a)return f(o,a);const g=M.resolve(o.cwd,a);return[g,_(o,g)].find(R=>o.files.isProgram(
R))}})};;
