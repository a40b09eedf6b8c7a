"use strict";exports.id=675;exports.ids=[675];exports.modules={9675:(function(I,D,c){c.d(D,{environmentOutputs:function(){return o},exportEnvironment:function(){return p}});var m=c(6760);var E=c.n(m);var O=c(3360);
var l=c(8390);var P=c(2915);var v=c(8157);function _(e){const[t=[],n=[]]=[process.env.PATH,e].map(d=>(0,l.Mc)(d,E().delimiter));const s=d=>{const h=new Set(n.slice(0,d));return t.filter(f=>!h.has(f)).
join("\n")===n.slice(d).join("\n")};const r=[...n.keys()].find(s);if(r===void 0){O.exportVariable("PATH",e);(0,v.N)(e)}const u=n.findIndex(d=>t.includes(d));(0,v.Z)(n.slice(0,r??Math.max(0,u)))}function p({
exports:e}){for(const{name:t,value:n}of e){const s=process.env[t];if((0,l.Ew)(process,t)==="PATH")_(n);else O.exportVariable(t,n);if(s===void 0)Reflect.deleteProperty(process.env,t);else process.env[t]=
s}}function o(e){const{target:t,cluster:n}=e;return{"gpu-vendor":t.vendor?.name??"none","gpu-count":t.gpus.length,"gpu-archs":t.archs.join(";"),cluster:n.kind,"cluster-hosts":JSON.stringify(n.hosts),environment:JSON.
stringify((0,P.NE)(e))}}}),8390:(function(I,D,c){c.d(D,{Ew:function(){return _},Mc:function(){return v},TP:function(){return l},hS:function(){return p},iC:function(){return o},q0:function(){return P}});
var m=c(968);var E=c(6906);var O=c(9628);const l="CMAKE_RIG_DETECTED";const P="variables";function v(e,t){return(0,m.Am)((e??"").split(t)).filter(Boolean)}function _({platform:e},t){return e==="win32"?
t.toUpperCase():t}function p(e){const t=new Map(Object.entries(e.variables).map(([s,r])=>[_(e,s),r]));const{delimiter:n}=(0,E.wG)(e);for(const[s,r]of new URLSearchParams(t.get(l))){const u=_(e,s);if(u===
"PATH"){t.set(u,v(t.get(u),n).filter(d=>d!==r).join(n))}else if(t.get(u)===r)t.delete(u)}t.delete(l);return Object.fromEntries(t)}class o{machine;inherited;byName=new Map;detected=new URLSearchParams;preserved;constructor(t,n,s){
this.machine=t;this.inherited=n;this.preserved=new Set(s.map(r=>_(t,r)))}get(t){const n=_(this.machine,t);const s=this.preserved.has(n)||n==="PATH";return this.byName.get(n)?.value??(s?this.inherited[t]:
void 0)??this.machine.variables[n]}isEdited(t){return this.byName.get(_(this.machine,t))?.source===P}set(t,n,s,r){const u=_(this.machine,t);if(this.preserved.has(u))return;this.byName.set(u,{name:t,value:n,
source:s,shown:r});if(u!=="PATH")this.detected.delete(t)}setDetected(t,n,s){if(!n||this.get(t)||this.preserved.has(_(this.machine,t)))return;this.set(t,n,s,n);this.detected.set(t,n)}prepend(t,n,s){const{
delimiter:r}=(0,E.wG)(this.machine);const u=v(this.get(t),r);const d=this.byName.get(t);const h=`${n}${r}${d?.shown??"\u2026"}`;this.set(t,(0,m.Am)([n,...u]).join(r),d?`${s}; ${d.source}`:s,h)}putOnPath(t,n){
const{machine:s}=this;if(!s.files.isFolder(t)||(0,O.mY)(s,t))return;const r=(0,E.wG)(s);const u=(f,M)=>s.files.isProgram(r.join(f,(0,E.kX)(s,M)));const d=v(this.get("PATH"),r.delimiter);const h=d.find(
f=>u(f,n))===t||u(t,"python3");if(d.includes(t)&&h)return;this.prepend("PATH",t,`the toolkit's ${n}`);if(!d.includes(t)&&!this.preserved.has("PATH")){this.detected.append("PATH",t)}}list(){const t=new URLSearchParams(
this.detected);for(const[r,u]of new URLSearchParams(this.inherited[l])){if(r==="PATH"?!t.has(r,u):!this.byName.has(_(this.machine,r))){t.append(r,u)}}const n=t.size>0||this.inherited[l]!==void 0;const s={
name:l,value:t.toString(),source:"cmake-rig",shown:void 0};return[...this.byName.values(),...n?[s]:[]]}outdated(){return Object.keys(this.inherited).filter(t=>t!==l&&this.get(t)===void 0)}}}),9628:(function(I,D,c){
c.d(D,{Bz:function(){return p},EA:function(){return _},Zy:function(){return P},ll:function(){return v},mY:function(){return l}});var m=c(5324);var E=c(6906);const O=/^(?:\/usr(?:\/local)?)?\/(?:s?bin|lib(?:32|64)?(?:\/\w+-linux-\w+)?)\/?$/;
function l({files:o},e){return O.test(e)||O.test(o.realPath(e))}function P(o,e){const[t=[],n=[]]=[o,e].map(r=>(r.match(/\d+/g)??[]).map(Number));const s=t.findIndex((r,u)=>r!==n[u]);return s<0?t.length-
n.length:(t[s]??0)-(n[s]??-1)}function v(o,e,t){return o.files.list(e).filter(n=>t.test(n)).sort((n,s)=>P(s,n)).map(n=>(0,E.wG)(o).join(e,n))}function _(o,e){const t=(0,E.wG)(o.machine);return e.flatMap(
n=>{const s=o.variable(n);if(s===void 0)return[];if(t.isAbsolute(s)&&o.machine.files.isFolder(s)){return{root:t.resolve(s),source:n}}const r=s.includes(t.delimiter)?"It names one folder, and is not a \
list.":"Correct it, or unset it.";o.fail(`${n}=${(0,m.TL)(s)} is not the full path of a folder that exists.`,r);return[]})}function p(o,[e,...t]){const{files:n}=o.machine;const s=e&&t.find(({root:r})=>n.
realPath(r)!==n.realPath(e.root));if(!s)return;o.warn(`${e.source} and ${s.source} name different toolkits, ${e.root} and ${s.root}. The first is used for what the job leaves unset.`,"Set only one of \
them.")}}),2915:(function(I,D,c){c.d(D,{FJ:function(){return _},NE:function(){return v}});var m=c(8390);var E=c(5324);var O=c(968);var l=c(8376);function P({exports:o}){return o.filter(({name:e,source:t})=>e!==
m.TP&&t!==m.q0)}function v(o){const{target:e,toolkits:t,cluster:n}=o;const{vendor:s,gpus:r,source:u,driver:d}=e;const h=P(o).map(f=>[f.name,{value:f.shown,source:f.source}]);return{gpu:{vendor:s?.name??
"none",count:r.length,archs:e.archs.join(";"),driver:d,devices:r.map(({name:f,arch:M,uuid:i,memoryMiB:a})=>({name:f,arch:M,uuid:i,memoryMiB:a})),leftOut:e.leftOut.map(({name:f,uuid:M,obstacle:i})=>({name:f,
uuid:M,reason:i})),source:u},...Object.fromEntries([...t].map(([{toolkitName:f},M])=>[f.toLowerCase(),M])),cluster:n,variables:Object.fromEntries(h)}}function _(o){const{target:e,toolkits:t,cluster:n}=o;
const s=[...(0,O.Tr)(e.gpus.map(({name:h})=>h))].map(([h,f])=>`${f} \xD7 ${h}`);const r=n.hosts.length>0?`, ${(0,E.hS)(n.hosts.length,"host")}: ${(0,E.KE)(n.hosts,4)}`:"";const u=o.exports.filter(({source:h})=>h===
m.q0).length;const d=[["GPUs",s.join(", ")||"none",e.source??""],...[...t].map(([{toolkitName:h},{version:f,root:M,source:i}])=>[h,`${f??"unknown version"} in ${M}`,i]),["Cluster",n.kind+r,""],...P(o).
map(({name:h,shown:f,source:M})=>[h,f??"(not shown)",M]),...u>0?[[(0,E.hS)(u,"more variable"),"(not shown)",m.q0]]:[]];return[{title:"Environment",columns:["What","Value","From"],rows:d}]}function p({
exports:o,outdated:e}){return[...e.map(t=>`unset ${shellQuote(t)}
`),...o.map(({name:t,value:n})=>`export ${t}=${shellQuote(n)}
`)].join("")}}),3059:(function(I,D,c){c.d(D,{M:function(){return l},n:function(){return _}});var m=c(1421);var E=c.n(m);var O=c(1650);function l(p){return{status:void 0,stdout:"",stderr:p}}function P({
code:p,message:o}){const e=p??o;return{...l(`it cannot be started (${e})`),startError:e}}function v(p){return new Promise(o=>{p.on("error",e=>{o(P(e))});p.on("close",(e,t)=>{if(t)o({...l(`it died of ${t}`),
signal:t});else o({status:e??1,stdout:"",stderr:""})})})}function _(p,o,e){try{const t=(0,m.spawn)(p,o,e);return{child:t,finished:v(t)}}catch(t){if(!(0,O.Or)(t))throw t;return{finished:Promise.resolve(
P(t))}}}}),6906:(function(I,D,c){c.d(D,{Kp:function(){return M},wG:function(){return d},kX:function(){return h},g8:function(){return u},K7:function(){return f}});var m=c(6760);var E=c.n(m);var O=c(1650);
var l=c(3059);;const P=20;const v=4e6;const _=process.platform!=="win32";function p(i){const{pid:a}=i;if(a!==void 0)(0,O.CD)(()=>process.kill(_?-a:a,"SIGKILL"));i.stdout?.destroy();i.stderr?.destroy();
i.unref()}const o=new Set;const e=["SIGINT","SIGTERM","SIGHUP"];function t(i){for(const a of o){p(a);s(a)}process.kill(process.pid,i)}function n(i){if(o.size===0)for(const a of e)process.on(a,t);o.add(
i)}function s(i){o.delete(i);if(o.size===0)for(const a of e)process.off(a,t)}function r(i,a,{cwd:T,variables:g,seconds:R=P}){const{child:w,finished:S}=(0,l.n)(i,a,{cwd:T,env:g,stdio:["ignore","pipe","\
pipe"],detached:_});if(!w)return S;n(w);return new Promise(C=>{const j={stdout:"",stderr:""};const L=A=>{clearTimeout($);if(o.has(w))p(w);s(w);C(A)};const $=setTimeout(L,R*1e3,(0,l.M)(`it did not answ\
er within ${R} seconds`));for(const A of["stdout","stderr"]){w[A]?.setEncoding("utf8").on("data",U=>{j[A]+=U;if(j[A].length>v)L((0,l.M)("it does not stop printing"))})}void S.then(A=>{L(A.status===void 0?
A:{...A,...j})})})};function u(i){return{platform:process.platform,cwd:i,variables:process.env,files:O.aq,probe:(a,T,g)=>r(a,T,{cwd:i,variables:g})}}function d({platform:i}){return i==="win32"?E().win32:
E().posix}function h({platform:i},a){return i==="win32"&&!/\.exe$/i.test(a)?`${a}.exe`:a}function f(i,a){const T=d(i);return(i.variables.PATH??i.variables.Path??"").split(T.delimiter).filter(g=>T.isAbsolute(
g)).map(g=>T.join(g,h(i,a))).find(g=>i.files.isProgram(g))}function M(i,a){const T=d(i);if(T.basename(a)===a)return f(i,a);const g=T.resolve(i.cwd,a);return[g,h(i,g)].find(R=>i.files.isProgram(R))}})};
;
