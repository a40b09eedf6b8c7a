"use strict";exports.id=190;exports.ids=[190];exports.modules={570:(function(B,z,S){S.d(z,{HO:function(){return H},uz:function(){return $},yx:function(){return D}});var P=S(1318);const H={maxEditLength:1e3,timeout:5e3};
function $(F){return F.match(/[^\n]*\n|[^\n]+/g)??[]}function D(F,E){const M=Math.min(F.length,E.length);let[o,N]=[0,0];while(o<M&&F[o]===E[o])o++;while(N<M-o&&F.at(-1-N)===E.at(-1-N))N++;const[U,G]=[
F.length-N,E.length-N];const y=(0,P.E)(F.slice(o,U),E.slice(o,G),H);if(!y)return[{oldStart:o,oldEnd:U,newStart:o,newEnd:G}];const k=[];let[I,_]=[o,o];for(const{added:C,removed:b,count:W}of y){const T={
oldEnd:I+(C?0:W),newEnd:_+(b?0:W)};if(C||b)k.push({oldStart:I,newStart:_,...T});I=T.oldEnd;_=T.newEnd}return k}}),1190:(function(B,z,S){S.d(z,{patchExcerpt:function(){return J}});var P=S(6311);;class H extends P.
A{constructor(){super(...arguments);this.tokenize=E}normalizeToken(n,i){n=super.normalizeToken(n,i);if(i.ignoreWhitespace){if(!i.newlineIsToken||!n.includes("\n")){n=n.trim()}}else if(i.ignoreNewlineAtEof&&
!i.newlineIsToken){if(n.endsWith("\n")){n=n.slice(0,-1)}}return n}}const $=new H;function D(e,n,i){return $.diff(e,n,i)}function F(e,n,i){i=generateOptions(i,{ignoreWhitespace:true});return $.diff(e,n,
i)}function E(e,n){if(n.stripTrailingCr){e=e.replace(/\r\n/g,"\n")}if(n.newlineIsToken){const i=e.split(/(\n|\r\n)/);if(!i[i.length-1]){i.pop()}return i}return e.match(/.*?\n|.+$/gs)||[]};function M(e){
if(e.startsWith(" ")||e.endsWith(" ")){return true}for(let n=0;n<e.length;n++){if(e[n]<" "||e[n]>"~"||e[n]==='"'||e[n]==="\\"){return true}}return false}function o(e){if(!M(e)){return e}let n='"';const i=new TextEncoder().
encode(e);let s=0;while(s<i.length){const l=i[s];if(l===7){n+="\\a"}else if(l===8){n+="\\b"}else if(l===9){n+="\\t"}else if(l===10){n+="\\n"}else if(l===11){n+="\\v"}else if(l===12){n+="\\f"}else if(l===
13){n+="\\r"}else if(l===34){n+='\\"'}else if(l===92){n+="\\\\"}else if(l>=32&&l<=126){n+=String.fromCharCode(l)}else{n+="\\"+l.toString(8).padStart(3,"0")}s++}n+='"';return n}const N={includeIndex:true,
includeUnderline:true,includeFileHeaders:true};const U={includeIndex:false,includeUnderline:false,includeFileHeaders:true};const G={includeIndex:false,includeUnderline:false,includeFileHeaders:false};
function y(e,n,i,s,l,c,r){let d;if(!r){d={}}else if(typeof r==="function"){d={callback:r}}else{d=r}const{context:t=4}=d;if(d.newlineIsToken){throw new Error("newlineIsToken may not be used with patch-\
generation functions, only with diffing functions")}if(!d.callback){return A(D(i,s,d))}else{const{callback:u}=d;D(i,s,{...d,callback:f=>{const x=A(f);u(x)}})}function A(u){if(!u){return}u.push({value:"",
lines:[]});function f(w){return w.map(function(a){return" "+a})}const x=[];let h=0,v=0,L=[],R=1,p=1;for(let w=0;w<u.length;w++){const a=u[w],m=a.lines||C(a.value);a.lines=m;if(a.added||a.removed){if(!h){
const g=u[w-1];h=R;v=p;if(g){L=t>0?f(g.lines.slice(-t)):[];h-=L.length;v-=L.length}}for(const g of m){L.push((a.added?"+":"-")+g)}if(a.added){p+=m.length}else{R+=m.length}}else{if(h){if(m.length<=t*2&&
w<u.length-2){for(const g of f(m)){L.push(g)}}else{const g=Math.min(m.length,t);for(const Q of f(m.slice(0,g))){L.push(Q)}const K={oldStart:h,oldLines:R-h+g,newStart:v,newLines:p-v+g,lines:L};x.push(K);
h=0;v=0;L=[]}}R+=m.length;p+=m.length}}for(const w of x){for(let a=0;a<w.lines.length;a++){if(w.lines[a].endsWith("\n")){w.lines[a]=w.lines[a].slice(0,-1)}else{w.lines.splice(a+1,0,"\\ No newline at en\
d of file");a++}}}return{oldFileName:e,newFileName:n,oldHeader:l,newHeader:c,hunks:x}}}function k(e,n){var i,s,l,c,r,d;if(!n){n=N}if(Array.isArray(e)){if(e.length>1&&!n.includeFileHeaders&&!e.every(u=>u.
isGit)){throw new Error("Cannot omit file headers on a multi-file patch. (The result would be unparseable; how would a tool trying to apply the patch know which changes are to which file?)")}return e.
map(u=>k(u,n)).join("\n")}const t=[];if(e.isGit){n=N;if(!e.oldFileName){throw new Error("oldFileName must be specified for Git patches")}if(!e.newFileName){throw new Error("newFileName must be specifi\
ed for Git patches")}let u=e.oldFileName;let f=e.newFileName;if(e.isCreate&&u==="/dev/null"){u=f.replace(/^b\//,"a/")}else if(e.isDelete&&f==="/dev/null"){f=u.replace(/^a\//,"b/")}t.push("diff --git "+
o(u)+" "+o(f));if(e.isDelete){t.push("deleted file mode "+((i=e.oldMode)!==null&&i!==void 0?i:"100644"))}if(e.isCreate){t.push("new file mode "+((s=e.newMode)!==null&&s!==void 0?s:"100644"))}if(e.oldMode&&
e.newMode&&!e.isDelete&&!e.isCreate){t.push("old mode "+e.oldMode);t.push("new mode "+e.newMode)}if(e.isRename){t.push("rename from "+o(((l=e.oldFileName)!==null&&l!==void 0?l:"").replace(/^a\//,"")));
t.push("rename to "+o(((c=e.newFileName)!==null&&c!==void 0?c:"").replace(/^b\//,"")))}if(e.isCopy){t.push("copy from "+o(((r=e.oldFileName)!==null&&r!==void 0?r:"").replace(/^a\//,"")));t.push("copy \
to "+o(((d=e.newFileName)!==null&&d!==void 0?d:"").replace(/^b\//,"")))}if(e.isBinary){const x=e.isCreate?"/dev/null":e.oldFileName;const h=e.isDelete?"/dev/null":e.newFileName;t.push("Binary files "+
o(x)+" and "+o(h)+" differ")}}else{if(n.includeIndex&&e.oldFileName==e.newFileName&&e.oldFileName!==void 0){t.push("Index: "+o(e.oldFileName))}if(n.includeUnderline){t.push("==========================\
=========================================")}}const A=e.hunks.length>0;if(n.includeFileHeaders&&e.oldFileName!==void 0&&e.newFileName!==void 0&&(!e.isGit||A)){t.push("--- "+o(e.oldFileName)+(e.oldHeader?
"	"+e.oldHeader:""));t.push("+++ "+o(e.newFileName)+(e.newHeader?"	"+e.newHeader:""))}for(let u=0;u<e.hunks.length;u++){const f=e.hunks[u];const x=f.oldLines===0?f.oldStart-1:f.oldStart;const h=f.newLines===
0?f.newStart-1:f.newStart;t.push("@@ -"+x+","+f.oldLines+" +"+h+","+f.newLines+" @@");for(const v of f.lines){t.push(v)}}return t.join("\n")+"\n"}function I(e,n,i,s,l,c,r){if(typeof r==="function"){r=
{callback:r}}if(!(r===null||r===void 0?void 0:r.callback)){const d=y(e,n,i,s,l,c,r);if(!d){return}return k(d,r===null||r===void 0?void 0:r.headerOptions)}else{const{callback:d}=r;y(e,n,i,s,l,c,{...r,callback:t=>{
if(!t){d(void 0)}else{d(k(t,r.headerOptions))}}})}}function _(e,n,i,s,l,c){return I(e,e,n,i,s,l,c)}function C(e){const n=e.endsWith("\n");const i=e.split("\n").map(s=>s+"\n");if(n){i.pop()}else{i.push(
i.pop().slice(0,-1))}return i}var b=S(570);;function W(e,n){const[i,s]=[(0,b.uz)(e),(0,b.uz)(n)];const l=(r,d)=>d.flatMap(t=>t.endsWith("\n")?r+t.slice(0,-1):[r+t,"\\ No newline at end of file"]);const c=[
...l("-",i),...l("+",s)];return{oldStart:1,oldLines:i.length,newStart:1,newLines:s.length,lines:c}}function*T({before:e="",after:n}){const i=y("","",e,n,"","",{...b.HO,context:3});const s=(l,c)=>`${c===
0?0:l},${c}`;for(const l of i?.hunks??[W(e,n)]){yield`@@ -${s(l.oldStart,l.oldLines)} +${s(l.newStart,l.newLines)} @@
`;for(const c of l.lines)yield`${c}
`}}function O(e,n){if(/["\\\t\n]/.test(n))return`${e} ${JSON.stringify(n)}
`;return`${e} ${n}${n.includes(" ")?"	":""}
`}function*j(e){for(const n of e){yield O("---",n.before===void 0?"/dev/null":`a/${n.path}`);yield O("+++",`b/${n.path}`);yield*T(n)}}function J(e,n,i){const s=[];for(const l of j(e)){n-=i(l);if(n<0)return{
lines:s,isWhole:false};s.push(l.replace(/\r?\n$/,""))}return{lines:s,isWhole:true}}})};;
