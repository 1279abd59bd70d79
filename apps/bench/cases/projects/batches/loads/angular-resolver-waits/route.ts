import { HttpClient } from '@angular/common/http';
import { Component, inject } from '@angular/core';

@Component({ selector: 'app-home', template: '<h1>Welcome back. Your next appointment is on Tuesday</h1>' })
export class HomeComponent {}

export default {
  component: HomeComponent,
  resolve: {
    profile: () => inject(HttpClient).get('/api/profile'),
    notifications: () => inject(HttpClient).get('/api/notifications'),
  },
};
