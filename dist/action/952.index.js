"use strict";exports.id=952;exports.ids=[952];exports.modules={5952:(function(D,i,r){r.r(i);r.d(i,{onHeadLines:function(){return o}});var _=r(968);var f=r(9053);var l=r(570);function a(s,u){const t=(0,l.y)((0,l.u)(
s),(0,l.u)(u));return e=>{const n=t.findLast(({oldStart:d})=>d<e);if(!n)return e;return e<=n.oldEnd?void 0:e-n.oldEnd+n.newEnd}}function o(s,u,t){const e=(0,_.x)(n=>{const[d="",E=""]=[u,t].map(c=>(0,f.
OU)(c,n).replace(/\r\n?/g,"\n"));return a(d,E)});return s.map(n=>{if(!n.file||!n.line)return n;const d=e(n.file)(n.line);return d?{...n,line:d}:{...n,line:d,column:void 0}})}}),570:(function(D,i,r){r.
d(i,{u:function(){return l},y:function(){return a}});var _=r(7551);const f={maxEditLength:1e3,timeout:5e3};function l(o){return o.match(/[^\n]*\n|[^\n]+/g)??[]}function a(o,s){const u=Math.min(o.length,
s.length);let[t,e]=[0,0];while(t<u&&o[t]===s[t])t++;while(e<u-t&&o.at(-1-e)===s.at(-1-e))e++;const[n,d]=[o.length-e,s.length-e];const E=(0,_.E)(o.slice(t,n),s.slice(t,d),f);if(!E)return[{oldStart:t,oldEnd:n,
newStart:t,newEnd:d}];const c=[];let[m,h]=[t,t];for(const{added:L,removed:p,count:O}of E){const M={oldEnd:m+(L?0:O),newEnd:h+(p?0:O)};if(L||p)c.push({oldStart:m,newStart:h,...M});m=M.oldEnd;h=M.newEnd}
return c}})};;
