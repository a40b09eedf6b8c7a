"use strict";exports.id=675;exports.ids=[675];exports.modules={4243:(function(g,S,p){p.d(S,{u:function(){return y},y:function(){return a}});var w=p(8823);const _={maxEditLength:1e3,timeout:5e3};function y(s){return s.
match(/[^\n]*\n|[^\n]+/g)??[]}function a(s,l){const $=Math.min(s.length,l.length);let[d,t]=[0,0];while(d<$&&s[d]===l[d])d++;while(t<$-d&&s.at(-1-t)===l.at(-1-t))t++;const[n,o]=[s.length-t,l.length-t];
const e=(0,w.E)(s.slice(d,n),l.slice(d,o),_);if(!e)return[{oldStart:d,oldEnd:n,newStart:d,newEnd:o}];const i=[];let[h,E]=[d,d];for(const{added:u,removed:c,count:f}of e){const r={oldEnd:h+(u?0:f),newEnd:E+
(c?0:f)};if(u||c)i.push({oldStart:h,newStart:E,...r});h=r.oldEnd;E=r.newEnd}return i}}),6675:(function(g,S,p){p.d(S,{patchExcerpt:function(){return d}});var w=p(4243);const _=3;function y(t){const n=[];
for(const o of t){const e=n.at(-1);if(e&&o.oldStart-e.oldEnd<=2*_){e.oldEnd=o.oldEnd;e.newEnd=o.newEnd;e.edits.push(o)}else n.push({...o,edits:[o]})}return n}function*a(t,n){for(const o of n){yield o.
endsWith("\n")?t+o:`${t}${o}
\\ No newline at end of file
`}}function*s(t){const[n,o]=[(0,w.u)(t.before??""),(0,w.u)(t.after)];for(const e of y((0,w.y)(n,o))){const i=Math.min(_,e.oldStart);const h=Math.min(_,n.length-e.oldEnd);const E=(c,f)=>{const r=i+f-c+
h;return`${r===0?0:c-i+1},${r}`};yield`@@ -${E(e.oldStart,e.oldEnd)} +${E(e.newStart,e.newEnd)} @@
`;let u=e.oldStart-i;for(const{oldStart:c,oldEnd:f,newStart:r,newEnd:m}of e.edits){yield*a(" ",n.slice(u,c));yield*a("-",n.slice(c,f));yield*a("+",o.slice(r,m));u=f}yield*a(" ",n.slice(u,u+h))}}function l(t,n){
if(/["\\\t\n]/.test(n))return`${t} ${JSON.stringify(n)}
`;return`${t} ${n}${n.includes(" ")?"	":""}
`}function*$(t){for(const n of t){yield l("---",n.before===void 0?"/dev/null":`a/${n.path}`);yield l("+++",`b/${n.path}`);yield*s(n)}}function d(t,n,o){const e=[];for(const i of $(t)){n-=o(i);if(n<0)return{
lines:e,isWhole:false};e.push(i.replace(/\r?\n$/,""))}return{lines:e,isWhole:true}}})};;
