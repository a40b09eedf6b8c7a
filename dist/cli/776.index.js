"use strict";exports.id=776;exports.ids=[776];exports.modules={776:(function(L,_,s){s.r(_);s.d(_,{listOptions:function(){return M}});var l=s(5324);var r=s(7158);var v=s(6092);var u=s(4903);var O=s(2794);var p=s(8850);
var E=s(8760);async function M(P,n){const o=(0,r.s)(P);const{settings:D,problems:m}=(0,r.P)(n.options,o.options);const a=[...o.problems,...m];if(a.length>0)return(0,E.Y_)((0,p.EI)({diagnostics:a}),n);
const e=o.options.map(t=>{const{path:f,variable:i,type:I,description:y}=t;const d=D.findLast(K=>K.option===t)?.value??process.env[i];const C=d!==void 0&&(0,v.n0)(i)?"(not shown)":d;return{path:f,variable:i,
type:I.label,default:(0,u.VC)(t),value:C,description:y}});if(n.format==="json"){process.stdout.write((0,O.Q)((0,p.EI)({}),{options:e}));return 0}const j=e.map(t=>[`${t.path}  ${t.description}`,`  vari\
able: ${t.variable}`,`  type:     ${t.type}`,`  default:  ${t.default||"(empty)"}`,`  value:    ${t.value??"(not set)"}`]);(0,E.M9)(process.stdout,(0,l.RK)(j.map(t=>`${t.join("\n")}
`).join("\n")));return 0}})};;
