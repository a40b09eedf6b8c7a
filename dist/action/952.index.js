"use strict";exports.id=952;exports.ids=[952];exports.modules={5952:(function(D,i,r){r.r(i);r.d(i,{onHeadLines:function(){return o}});var f=r(968);var c=r(9053);var l=r(570);function a(s,u){const t=(0,l.yx)((0,l.uz)(
s),(0,l.uz)(u));return e=>{const n=t.findLast(({oldStart:d})=>d<e);if(!n)return e;return e<=n.oldEnd?void 0:e-n.oldEnd+n.newEnd}}function o(s,u,t){const e=(0,f.x)(n=>{const[d="",E=""]=[u,t].map(_=>(0,
c.OU)(_,n).replace(/\r\n?/g,"\n"));return a(d,E)});return s.map(n=>{if(!n.file||!n.line)return n;const d=e(n.file)(n.line);return d?{...n,line:d}:{...n,line:d,column:void 0}})}}),570:(function(D,i,r){
r.d(i,{HO:function(){return c},uz:function(){return l},yx:function(){return a}});var f=r(1318);const c={maxEditLength:1e3,timeout:5e3};function l(o){return o.match(/[^\n]*\n|[^\n]+/g)??[]}function a(o,s){
const u=Math.min(o.length,s.length);let[t,e]=[0,0];while(t<u&&o[t]===s[t])t++;while(e<u-t&&o.at(-1-e)===s.at(-1-e))e++;const[n,d]=[o.length-e,s.length-e];const E=(0,f.E)(o.slice(t,n),s.slice(t,d),c);if(!E)
return[{oldStart:t,oldEnd:n,newStart:t,newEnd:d}];const _=[];let[m,h]=[t,t];for(const{added:L,removed:O,count:p}of E){const M={oldEnd:m+(L?0:p),newEnd:h+(O?0:p)};if(L||O)_.push({oldStart:m,newStart:h,
...M});m=M.oldEnd;h=M.newEnd}return _}})};;
